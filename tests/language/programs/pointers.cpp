#include <iostream>
using namespace std;

int *largest(int *begin, int *end)
{
    int *best = begin;
    while (++begin != end)
        if (*begin > *best)
            best = begin;
    return best;
}

int &at(int a[], int i)
{
    return a[i - 1];
}

int main()
{
    int a[5] = {3, 8, 1, 9, 4};
    int *p = a, **pp = &p, &first = a[0];
    *p++ = 5;
    (*p)++;
    **pp += 2;
    *largest(a, a + 5) = 0;
    at(a, 5) = first * 2;
    int *end = &a[5];
    const int *const fixed = a + 2;
    int (*whole)[5] = &a;
    void *raw = a;
    (first > 3 ? a[2] : a[3]) = 77;
    for (p = a; p < end; p++)
        cout << *p << " ";
    cout << end - fixed << fixed[-1] << (*whole)[4] << *(int *)raw << endl;
    return 0;
}
