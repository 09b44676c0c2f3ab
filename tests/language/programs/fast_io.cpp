#include <iostream>
using namespace std;
typedef long long ll;
const int MOD = 1e9 + 7;
ll dp[100005];

ll power(ll b, ll e) {
    ll r = 1;
    for (; e; e >>= 1, b = b * b % MOD) if (e & 1) (r *= b) %= MOD;
    return r;
}

int32_t main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL); cout.tie(0);
    int t; cin >> t;
    dp[0] = dp[1] = 1;
    while (t--) {
        int n; cin >> n;
        for (int i = 2; i <= n; i++) dp[i] = (dp[i-1] + dp[i-2]) % MOD;
        cout << dp[n] << ' ' << power(2, n) << '\n';
    }
}
