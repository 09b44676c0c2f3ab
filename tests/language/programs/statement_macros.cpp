#include <iostream>
#include <vector>
using namespace std;
#define FOR(i,n) for(int i=0;i<(n);i++)
#define SWAP(a,b) { int t=a; a=b; b=t; }
#define SHOW(x) cout << #x << " = " << (x) << "\n"
#define TWICE(s) do { s; s; } while (0)
#define pb push_back
#define all(v) v.begin(),v.end()
#define GETTER(name) int get_##name() { return name; }

int level = 4;
GETTER(level)

int sum(vector<int> v) {
    int s = 0;
    FOR(i, (int)v.size()) s += v[i];
    return s;
}

int main() {
    vector<int> v;
    FOR(i,3) FOR(j,2) {
        v.pb(i*j);
    }
    int a = 1, b = 2;
    if (a < b) SWAP(a, b)
    SHOW(a - b);
    TWICE(level++);
    vector<int> w(all(v));
    SHOW(sum(w));
    SHOW(get_level());
}
