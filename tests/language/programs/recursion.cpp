#include <iostream>
using namespace std;

int moves = 0;
bool isOdd(int n);

long factorial(int n)
{
    if (n <= 1)
        return 1;
    long rest = factorial(n - 1);
    return n * rest;
}

int fib(int n)
{
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
}

void hanoi(int n, char from, char to, char spare)
{
    if (n == 0)
        return;
    hanoi(n - 1, from, spare, to);
    moves++;
    cout << from << "->" << to << " ";
    hanoi(n - 1, spare, to, from);
}

bool isEven(int n) { return n == 0 || isOdd(n - 1); }
bool isOdd(int n) { return n != 0 && isEven(n - 1); }

int main()
{
    long f = factorial(12);
    cout << f << " " << fib(6) << endl;
    hanoi(3, 'A', 'C', 'B');
    cout << moves << " " << isEven(7) << endl;
    return 0;
}
