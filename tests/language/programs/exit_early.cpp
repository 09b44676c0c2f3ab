#include <iostream>
#include <cstdlib>
using namespace std;

struct Note { const char *text; ~Note() { cout << text << endl; } };
Note global = {"global goes"};

void bye() { cout << "bye" << endl; }

int divide(int a, int b)
{
    Note local = {"local goes"};
    if (b == 0) {
        cerr << "cannot divide by zero" << endl;
        cout << "giving up";
        exit(2);
    }
    return a / b;
}

int main()
{
    atexit(bye);
    for (int b = 2; ; b--)
        cout << divide(10, b) << endl;
}
