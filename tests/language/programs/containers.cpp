#include <array>
#include <deque>
#include <iostream>
#include <list>
#include <stack>
#include <vector>
using namespace std;

int main()
{
    vector<vector<int> > pascal(4);
    for (int r = 0; r < 4; r++) {
        pascal[r].resize(r + 1, 1);
        for (int c = 1; c < r; c++) pascal[r][c] = pascal[r - 1][c - 1] + pascal[r - 1][c];
    }
    vector<bool> prime(20, true);
    prime[0] = prime[1] = false;
    for (int i = 2; i < 20; i++)
        if (prime[i]) for (int j = i * i; j < 20; j += i) prime[j] = false;
    list<int> l;
    deque<char> d(2, 'x');
    stack<int> st;
    for (int i = 0; i < 20; i++) if (prime[i] == true) { l.push_front(i); st.push(i); }
    for (auto it = l.begin(); it != l.end();)
        if (*it % 4 == 1) it = l.erase(it); else ++it;
    d.front() = 'a';
    st.top() += 100;
    array<array<int, 2>, 2> m = {{{1, 2}, {3, 4}}};
    for (auto &row : m) for (auto &x : row) x *= pascal.back()[1];
    for (int x : l) cout << x << ' ';
    cout << d[0] << d[1] << st.top() << ' ' << m[1][1] << endl;
}
