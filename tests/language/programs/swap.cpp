#include <iostream>
using namespace std;

void swapByValue(int a, int b) { int t = a; a = b; b = t; }

void swapByRef(int &a, int &b)
{
    int temp = a;
    a = b;
    b = temp;
}

void swapByPointer(int *a, int *b)
{
    int temp = *a;
    *a = *b;
    *b = temp;
}

int main()
{
    int x, y;
    cout << "Enter two numbers: ";
    cin >> x >> y;
    swapByValue(x, y);
    cout << x << " " << y << endl;
    swapByRef(x, y);
    cout << x << " " << y << endl;
    swapByPointer(&x, &y);
    cout << x << " " << y << endl;
    swap(x, y);
    cout << x << " " << y << endl;
    return 0;
}
