#include <iostream>
#include <climits>
#include <cassert>
#include <cstdlib>
#define ROWS 3
#define PI 3.14159
#define GREETING "Areas"
#define SQUARE(x) ((x) * (x))
#define BAD_DOUBLE(x) x + x
#define MAX(a,b) (a>b?a:b)
#define ll long long
#define endl '\n'
#define DEBUG 0
using namespace std;

int main()
{
    ll sum = 0;
    int smallest = INT_MAX, r[ROWS] = {2, ROWS, 1};
    int *p = NULL;
    cout << GREETING << endl;
    for (int i = 0; i < ROWS; i++) {
        cout << PI * SQUARE(r[i]) << endl;
        sum += BAD_DOUBLE(r[i]) * 3;
        if (r[i] < smallest) smallest = r[i];
#if DEBUG
        cout << "this is not compiled" << nothing;
#else
        sum++;
#endif
    }
    int k = 1;
    int m = MAX(k++, 0);
    assert(p == NULL && k == 3);
    if (MAX(m, k) > ROWS - 1) cout << sum << " " << smallest << " " << __LINE__ << " " << __func__ << endl;
    return EXIT_SUCCESS;
}
