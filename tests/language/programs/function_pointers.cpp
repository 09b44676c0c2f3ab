#include <iostream>
#include <cmath>
using namespace std;

double add(double a, double b) { return a + b; }
double mul(double a, double b) { return a * b; }
typedef double (*Op)(double, double);
using Unary = double (*)(double);

double fold(double a[], int n, double (*op)(double, double)) {
    double r = a[0];
    for (int i = 1; i < n; i++) r = (*op)(r, a[i]);
    return r;
}
Op pick(char c) { return c == '+' ? add : &mul; }
double half(double x) { return x / 2; }

struct Counter { int n; void up() { n++; } void down() { n--; } };

int main() {
    double a[] = {1.5, 2, 4};
    Op ops[2] = {add, mul};
    for (Op op : ops) cout << fold(a, 3, op) << endl;
    Unary f = half;
    cout << pick('*')(3, f(sqrt(16.0))) << endl;
    Counter c{0};
    void (Counter::*action)() = &Counter::up;
    int Counter::*field = &Counter::n;
    (c.*action)();
    c.*field += 10;
    cout << c.n << endl;
}
