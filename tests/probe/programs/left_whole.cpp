#include <cassert>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <vector>
#define LIMIT 3
#define LOOSE 1 + 2
#define SAY(x) std::cout << x << ';'
#define TWO_THINGS                                                                                 \
    a++;                                                                                           \
    b++
#define REPEAT(i, n) for (int i = 0; i < (n); i++)
#define SQUARE(x) ((x) * (x))
#define BEGIN {
#define END }

template <class T>
T larger(T a, T b) {
    return a > b ? a : b;
}
constexpr int cube(int n) {
    return n * n * n;
}
int quiet(int n) noexcept {
    return n + 1;
}
int odd() BEGIN return 7;
END int time(int hours, int minutes) {
    return hours * 60 + minutes;
}
struct Door {
    int exit(int n) { return n; }
};

int risky(int n) {
    if (n > 1)
        throw std::runtime_error("too big");
    return n;
}

int main() {
    int a = 0, b = 0, table[cube(2)] = {};
    if (a > 0)
        TWO_THINGS;
    if (a == 0) {
        TWO_THINGS;
    }
    if (a * LOOSE < LIMIT + 1)
        SAY(a);
    else
        SAY("no");
    REPEAT(i, LIMIT) {
        table[i] = SQUARE(i + b);
    }
    REPEAT(i, 2) a += table[i];
    while (a < SQUARE(3))
        a++;
    assert(a > 0);
    int c = SQUARE(b);
    auto add = [&](int n) {
        c += n;
        return c;
    };
    add(larger(a, b));
    try {
        for (int i = 0; i < 5; i++)
            c += risky(i);
    } catch (const std::exception& error) {
        SAY(error.what());
    }
    try {
        std::vector<int>().at(1);
    } catch (...) {
        SAY("caught");
    }
#if LIMIT > 5
    SAY("never");
#endif
    std::cout << a << b << c << quiet(odd()) << time(1, 2) << Door().exit(4);
    try {
        std::exit(0);
    } catch (...) {
        SAY("exit is not an exception");
    }
    SAY("not reached");
}
