// Compilers build a returned local in the caller's place, and lessons on copying show that.
#include <iostream>
#include <utility>
using namespace std;

struct Box {
    int n;
    Box(int n) : n(n) { cout << "new " << n << endl; }
    Box(const Box& b) : n(b.n) { cout << "copy " << n << endl; }
    Box(Box&& b) noexcept : n(b.n) { b.n = 0; cout << "move " << n << endl; }
    Box& operator=(Box&& b) noexcept { n = exchange(b.n, 0); cout << "move in " << n << endl; return *this; }
    ~Box() { cout << "end " << n << endl; }
};

Box build(int n) {
    Box result(n);
    result.n++;
    return result;
}

Box same(Box b) { return b; }
Box fromNumber(int n) { return n; }
Box fromBraces(int n) { return {n}; }

int main() {
    Box a = build(1);
    Box b = same(std::move(a));
    a = fromNumber(7);
    Box c = fromBraces(9);
    cout << a.n << b.n << c.n << endl;
}
