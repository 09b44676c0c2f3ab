#include <iostream>
using namespace std;

class Fraction {
    int num, den;
    static int gcd(int a, int b) { return b == 0 ? (a < 0 ? -a : a) : gcd(b, a % b); }
public:
    Fraction(int n = 0, int d = 1) : num(n), den(d) { int g = gcd(n, d); num /= g; den /= g; }
    Fraction operator+(const Fraction& o) const { return Fraction(num * o.den + o.num * den, den * o.den); }
    Fraction operator-() const { return {-num, den}; }
    Fraction& operator+=(const Fraction& o) { return *this = *this + o; }
    Fraction& operator++() { num += den; return *this; }
    Fraction operator++(int) { Fraction old = *this; ++*this; return old; }
    bool operator<(const Fraction& o) const { return num * o.den < o.num * den; }
    bool operator==(const Fraction& o) const { return num == o.num && den == o.den; }
    bool operator!() const { return num == 0; }
    explicit operator double() const { return (double) num / den; }
    friend Fraction operator*(Fraction a, Fraction b) { return Fraction(a.num * b.num, a.den * b.den); }
    friend ostream& operator<<(ostream& os, const Fraction& f) { os << f.num << '/' << f.den; return os; }
    friend istream& operator>>(istream& is, Fraction& f);
};

istream& operator>>(istream& is, Fraction& f) {
    char slash;
    is >> f.num >> slash >> f.den;
    return is;
}

int main() {
    Fraction sum, f;
    while (cin >> f && !!f) sum += f;
    cout << sum << " " << -sum << " " << 2 * sum << endl;
    cout << sum++ << " " << ++sum << endl;
    if (f < sum && !(f == sum)) cout << static_cast<double>(sum) << endl;
}
