#include <iostream>
#include <string>
using namespace std;

int seven() { return 7; }

int main()
{
    int a(1), b{2}, c = {3}, d{}, *p = &a, &r = b, e[2]{5}, f = a + b;
    auto g = 2.5f;
    decltype(a) h = seven();
    unsigned long int i = 4; long unsigned j = 5; signed char k = -6;
    volatile int v = 1;
    const static int s = 9;
    int (paren) = 8;
    int eight();
    typedef int Row[2];
    using Text = string;
    Row row = {1, 2};
    Text t("hi"), u = t + t;
    const int &bound = a + 10;
    int &&moved = seven();
    [[maybe_unused]] int spare;
    for (int x = 0, y = 3, *z = &x; x < y; ++*z, y--) v = v + x + y;
    cout << a << b << c << d << *p << r << e[0] << e[1] << f << g << h << i << j << (int)k << v << s << endl;
    cout << paren << eight() << row[1] << u << bound << ++moved << endl;
}

int eight() { return 8; }
