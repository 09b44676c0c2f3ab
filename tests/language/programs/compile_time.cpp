#include <array>
#include <iostream>
using namespace std;

constexpr int square(int n) { return n * n; }
constexpr int SIDE = 3;

struct Size {
    int w, h;
    constexpr Size(int w, int h) : w(w), h(h) {}
    constexpr int area() const { return w * h; }
};

template <typename T> int bytes(T) {
    if constexpr (sizeof(T) > 4) return 8;
    else return 4;
}

int main() {
    const int cells = square(SIDE);
    constexpr Size paper(2, 4);
    static_assert(paper.area() == 8, "area");
    array<int, cells> grid{};
    char row[paper.area() + 1] = "abc";
    const int two = 2;
    int n = 5;
    grid[two] = square(n);
    auto addTwo = [](int k) { return k + two; };
    switch (n - 1) {
        case square(two): cout << "four "; break;
        case cells: cout << "nine "; break;
    }
    cout << grid.size() << grid[2] << row << sizeof row << addTwo(bytes(1.0)) << bytes('c') << endl;
}
