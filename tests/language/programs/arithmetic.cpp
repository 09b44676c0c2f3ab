#include <iostream>
#include <cmath>
#include <limits>
using namespace std;

int main()
{
    int a = 17, b = -5;
    unsigned u = 3;
    long long big = 1LL << 40;
    char letter = 'y';
    bool flag = 42;
    cout << a / b << " " << a % b << " " << double(a) / b << endl;
    u -= 4;
    big += a * 1'000;
    letter -= 'a' - 'A';
    a = b = a + 0x10 + 010 + 0b11;
    a <<= 2;
    b ^= a | 5;
    a *= 1.5;
    int truncated = 9.99;
    flag = flag && !truncated;
    cout << u << " " << big << " " << letter << " " << a << " " << ~b << " " << truncated << flag << endl;
    double zero = 0;
    long double precise = 1.0L / 3;
    cout << 1 / zero << " " << pow(2, 10) << " " << round(2.5) << " " << fabs(-precise) << endl;
    cout << numeric_limits<int>::max() << " " << sizeof(a++) << " " << a << " " << (0.1 + 0.2 == 0.3) << endl;
    return 0;
}
