#include <iostream>
using namespace std;

struct Noisy { int n; ~Noisy() { cout << "drop " << n << endl; } };

int main()
{
    int age, tries = 0;
again:
    tries++;
    cout << "Age? ";
    cin >> age;
    int doubled = age * 2;
    if (age < 0 || age > 120) goto again;
    for (int i = 2; i < age; i++)
        for (int j = 2; j < age; j++) {
            if (i * j == age) {
                Noisy n{i};
                goto found;
            }
        }
    cout << "prime" << endl;
    goto end;
    int skipped;
found: skipped = tries + doubled;
    cout << "not prime " << skipped << endl;
    if (tries < 4) { goto again; }
end:;
}
