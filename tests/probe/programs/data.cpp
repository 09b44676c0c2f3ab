#include <algorithm>
#include <cstdio>
#include <cstring>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <vector>
using std::cout;
using std::string;

const int SIZE = 3;
enum Suit { CLUBS, HEARTS };
enum class Mode { Easy, Hard };
struct Point {
    int x, y;
};
struct Player {
    string name;
    Point at;
    double score;
    bool out;
    std::vector<int> rolls;
};
struct Flags {
    unsigned low : 2;
    unsigned high : 3;
};
union Either {
    int whole;
    char letters[4];
};

class Counter {
public:
    explicit Counter(int start) : count(start) { count *= 2; }
    ~Counter() { cout << "bye" << count; }
    void add(int by = 1) {
        count += by;
        this->count++;
    }
    int value() const { return count; }
    Counter& operator+=(int by) {
        add(by);
        return *this;
    }

private:
    int count;
};

std::ostream& operator<<(std::ostream& out, const Point& p) {
    return out << '(' << p.x << ',' << p.y << ')';
}
Point moved(Point p, int by) {
    p.x += by;
    return p;
}
Point origin() {
    return {0, 0};
}
int& largest(int values[], int count) {
    return *std::max_element(values, values + count);
}
void swapped(int* a, int* b) {
    int t = *a;
    *a = *b;
    *b = t;
}
int total(const int grid[][SIZE], int rows) {
    int s = 0;
    for (int r = 0; r < rows; r++)
        for (int v : grid[r])
            s += v;
    return s;
}
string twice(const string& word) {
    return word + word;
}
std::unique_ptr<int> boxed(int n) {
    auto box = std::make_unique<int>(n);
    return box;
}
bool descending(int a, int b) {
    return a > b;
}

int main() {
    const int twiceSize = 2 * SIZE;
    int values[twiceSize] = {4, 9, 2}, grid[2][SIZE] = {{1, 2, 3}, {4, 5, 6}};
    char narrow{SIZE};
    largest(values, SIZE) = -1;
    swapped(&values[0], values + 2);
    for (int* p = values; p != &values[twiceSize]; p++)
        cout << *p;
    int* heap = new int[2]{7, 8};
    heap[1] += *heap;
    cout << heap[1] << total(grid, 2) << int(narrow) << sizeof values / sizeof values[0]
         << 1 [values];
    delete[] heap;

    Player ann{"Ann", {1, 2}, 1.5, false, {3, 1}};
    Player bob = ann;
    bob.name += "e";
    bob.at = moved(ann.at, 5);
    bob.rolls.push_back(6);
    bob.rolls[0]++;
    Player* who = &bob;
    who->score *= 3;
    const int& kept = moved(origin(), 4).x;
    cout << bob.name << bob.at << ann.at << kept << std::fixed << std::setprecision(2)
         << who->score;
    std::sort(bob.rolls.begin(), bob.rolls.end(), descending);
    for (auto& roll : bob.rolls)
        roll *= 2;
    for (size_t i = 0; i < bob.rolls.size(); ++i)
        cout << bob.rolls[i] << ' ';
    std::vector<std::vector<bool>> seen(2, std::vector<bool>(2));
    seen[1][0] = true;
    std::map<string, int> ages{{"a", 1}};
    ages["b"] = seen[1][0] ? 2 : 3;
    for (const auto& [name, age] : ages)
        cout << name << age;
    auto [left, top] = ann.at;

    string word, line;
    int number;
    std::cin >> number >> word;
    std::getline(std::cin, line);
    word[0] = 'X';
    char buffer[8];
    std::strcpy(buffer, "abc");
    std::stringstream both;
    both << number << " 4";
    both >> left >> top;
    Flags flags{};
    flags.low = 3;
    flags.high++;
    Either either;
    either.whole = 0;
    Suit suit = HEARTS;
    Mode mode = Mode::Hard;
    switch (mode) {
    case Mode::Easy: break;
    case Mode::Hard: puts("hard");
    }
    Counter counter(2);
    counter.add();
    (counter += 3).add(2);
    (suit == HEARTS ? left : top) = 5;
    unsigned long long huge = -1;
    bool (*compare)(int, int) = descending;
    std::printf("%s %d %s|%s %d%d %u %llu %d\n", twice(word).c_str(), *boxed(3), buffer,
                line.c_str(), left, top, flags.low + flags.high + either.letters[0], huge >> 60,
                compare(counter.value(), 1));
    return 0;
}
