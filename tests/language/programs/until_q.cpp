#include <iostream>
#include <cctype>
using namespace std;

int main() {
    char c;
    int vowels = 0, others = 0, n;
    while (cin >> c && c != 'q') {
        c = tolower(c);
        if (c == 'a' || c == 'e' || c == 'i' or c == 'o' or c == 'u') vowels++;
        else ++others;
    }
    cout << vowels << " vowels, " << others << " others\n";
    while (cout << "number? " && cin >> n && n != 0)
        cout << n * n << "\n";
    if (!(cin >> n) || n < 0) cout << "no more\n";
    cout << (cin ? "good" : "ended") << endl;
}
