#define _USE_MATH_DEFINES
#define _CRT_SECURE_NO_WARNINGS
#define NDEBUG
#include <assert.h>
#include <math.h>
#include "iostream"
#include <locale.h>
#pragma warning(disable : 4996)
using namespace std;
#include <string>
#define int long long

signed main()
{
    setlocale(LC_ALL, "C");
    int n = 3000000000, checks = 0;
    assert(++checks == 5);
    for (int i = 0; i < 2; i++) n *= 2;
    cout << n << " " << checks << " " << M_PI << " " << to_string(sizeof n) << endl;
}
