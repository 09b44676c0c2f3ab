#include <iostream>
using namespace std;

bool say(char name, bool answer) { cout << name; return answer; }

int main() {
    int a[3] = {1, 2, 3}, i = 0, zero = 0, *none = nullptr;
    if (say('a', false) && say('b', true)) cout << "!";
    if (say('c', true) || say('d', true)) cout << "!";
    if (not (say('e', false) or say('f', true)) and say('g', true)) cout << "!";
    while (i < 3 && a[i] != 9) i++;
    if (zero != 0 && 10 / zero > 1) cout << "no";
    if (none && *none) cout << "no";
    i > 2 && say('h', true);
    i == 3 ? cout << "three" : cout << "other";
    if (i = 0) cout << "assigned";
    if (1 < i < 3) cout << " always ";
    if (int twice = a[1] * 2; twice > 3) cout << twice; else cout << -twice;
    bool r = i++ || i++ || i++;
    a[i] = i = 1;
    cout << r << i << a[1] << (i++, i++, i) << endl;
}
