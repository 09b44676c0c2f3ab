#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using namespace std;

mt19937 engine(2024);

int roll(int sides) {
    uniform_int_distribution<int> die(1, sides);
    return die(engine);
}

int main() {
    int counts[7] = {};
    for (int i = 0; i < 30; ++i) ++counts[roll(6)];
    for (int face = 1; face <= 6; ++face) cout << face << ' ' << string(counts[face], '#') << '\n';
    default_random_engine other{7};
    uniform_real_distribution<> unit(0, 1);
    cout << unit(other) << '\n';
    vector<int> deck{1, 2, 3, 4, 5};
    shuffle(deck.begin(), deck.end(), engine);
    for (auto card : deck) cout << card;
}
