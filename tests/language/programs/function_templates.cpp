#include <iostream>
#include <string>
#include <cstring>
using namespace std;

template <typename T>
T larger(T a, T b) { return a > b ? a : b; }

template <>
const char *larger(const char *a, const char *b) { return strcmp(a, b) > 0 ? a : b; }

template <class T>
void exchangeThem(T &a, T &b)
{
    T temp = a;
    a = b;
    b = temp;
}

template <typename T, int N>
T sum(const T (&a)[N])
{
    T total{};
    for (int i = 0; i < N; i++)
        total += a[i];
    return total;
}

template <typename C> void show(const C &c) { for (const auto &x : c) cout << x << '.'; }
template <typename A, typename B> auto add(A a, B b) -> decltype(a + b) { return a + b; }
template <typename T> void neverUsed(T t) { t.whatever(); }

void line() { cout << endl; }
template <typename T, typename... Rest> void line(T first, Rest... rest) { cout << first << ' '; line(rest...); }

int main()
{
    int n[] = {1, 2, 3};
    string s[] = {"a", "b"};
    exchangeThem(n[0], n[2]);
    exchangeThem(s[0], s[1]);
    show(n); show(s[0]);
    line(larger(3, 9), larger<double>(2, 1.5), larger("pear", "apple"));
    line(sum(n), sum(s), add(1, 2.5));
}
