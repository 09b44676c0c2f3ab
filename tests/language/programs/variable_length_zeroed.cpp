#include <iostream>
using namespace std;

int digitOf(int value, int base) { return value % base; }

int main()
{
    int n;
    cout << "Base: ";
    cin >> n;
    int seen[n] = {0};
    bool any[n] = {};
    int value;
    while (cin >> value) {
        seen[digitOf(value, n)]++;
        any[value % n] = true;
    }
    for (int i = 0; i < n; i++)
        cout << i << ": " << seen[i] << (any[i] ? "" : " (none)") << endl;
    return 0;
}
