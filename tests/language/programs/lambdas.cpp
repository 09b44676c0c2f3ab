#include <algorithm>
#include <functional>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

struct Player { string name; int score; };

auto shout = [](const string& s) { return s + "!"; };

function<int()> counterFrom(int n) {
    return [n]() mutable { return n++; };
}

int main() {
    vector<Player> ps = {{"Ada", 7}, {"Ben", 9}, {"Cy", 7}, {"Di", 2}};
    sort(ps.begin(), ps.end(), [](const Player& a, const Player& b) {
        if (a.score != b.score) return a.score > b.score;
        return a.name < b.name;
    });
    int pass = 5, seen = 0;
    cout << count_if(ps.begin(), ps.end(), [=](Player p) { return p.score > pass; }) << endl;
    for_each(ps.begin(), ps.end(), [&](auto& p) { cout << ++seen << shout(p.name); });
    int total = accumulate(ps.begin(), ps.end(), 0, [](int s, const Player& p) -> int { return s + p.score; });
    function<int(int)> digits = [&digits](int n) { return n < 10 ? 1 : 1 + digits(n / 10); };
    auto next = counterFrom(total);
    next();
    cout << next() << " " << digits(12345) << endl;
    auto adder = [](int a) { return [a, twice = a * 2](int b) { return a + twice + b; }; };
    int (*plain)(int) = [](int x) { return -x; };
    [&] { pass = adder(1)(plain(2)); }();
    cout << pass << endl;
}
