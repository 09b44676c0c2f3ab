#include <iostream>
#include <map>
#include <set>
#include <string>
#include <tuple>
using namespace std;

pair<string, int> commonest(const map<string, int> &counts) {
    pair<string, int> best("", 0);
    for (map<string, int>::const_iterator it = counts.begin(); it != counts.end(); it++)
        if (it->second > best.second) best = *it;
    return best;
}

tuple<int, int> divide(int a, int b) { return {a / b, a % b}; }

int main() {
    map<string, int> counts;
    set<char> initials;
    string word;
    while (cin >> word) {
        counts[word]++;
        initials.insert(word[0]);
    }
    for (const auto &[w, n] : counts) cout << w << "=" << n << " ";
    auto [top, times] = commonest(counts);
    times *= 10;
    int q, r;
    tie(q, r) = divide(times, initials.size());
    if (auto it = counts.find("cat"); it != counts.end()) cout << "cat! ";
    cout << top << q << r << endl;
}
