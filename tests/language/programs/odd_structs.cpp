#include <iostream>
#include <cstdint>
using namespace std;

struct Flags { unsigned bold : 1; unsigned size : 5; int : 0; int shift : 4; };
union Number { int whole; float real; };
struct Token {
    bool isChar;
    union { char c; int n; };
    mutable int looks;
};
struct { int hits, misses; } score = {1, 2}, spare;
struct Empty {};
struct Alias { int &target; const int step; };

int look(const Token &t) { return ++t.looks; }

int main() {
    Flags f = {1, 12, -3};
    f.size += 4;
    f.bold = !f.bold;
    f.shift++;
    Number n;
    n.whole = 7;
    cout << n.whole;
    n.real = 1.5f;
    Token t = {true, {'x'}, 0};
    look(t);
    struct Local { int a; int twice() { return 2 * a; } } local = {21};
    Empty e; (void) e;
    Alias al{score.hits, 5};
    al.target += al.step;
    spare = score;
    uint8_t small = 250; small += 10;
    if (f.size > 3) cout << f.bold << f.size << f.shift << n.real << t.c << look(t) << local.twice() << spare.hits << +small << endl;
}
