#include <iostream>
using namespace std;

int calls = 0;

int factorial(int n) {
    calls++;
    if (n <= 1)
        return 1;
    else
        return n * factorial(n - 1);
}

int main(int argc, char** argv) {
    int n = 0;
    cin >> n;
    for (int i = 0, j = 9; i < n; i++, j--)
        if (i % 2)
            continue;
        else if (i > 5)
            break;
        else
            cout << i << j;
    int x = 1;
    {
        int x = 2;
        {
            int x = 3;
            cout << x;
        }
        cout << x;
    }
    do
        x += 2;
    while (x < 6);
    do {
        x--;
    } while (false);
    while (x-- > 4)
        ;
    for (;;)
        if (++x > 8)
            break;
    for (x = 0; x < 2; ++x)
        ;
    for (int k = 0; k < 4; k++)
        switch (k) {
        case 0: cout << "zero"; [[fallthrough]];
        case 1:
        case 2: {
            cout << "few";
            break;
        }
        default: cout << "many";
        }
    if (n > 0)
        if (n > 100)
            cout << "big";
        else
            cout << "small";
    if (int half = n / 2)
        cout << half;
    if (int third = n / 3; third > 1)
        cout << third;
    int tries = 0;
again:
    static int kept = 5;
    kept++;
    if (++tries < 3)
        goto again;
    cout << (n > 3 ? factorial(5) : -1) << ' ' << calls << kept << argc << (argv[1] == nullptr)
         << endl;
    if (not(x == 2 and n != 0))
        return 0;
    cout << "end" << x;
}
