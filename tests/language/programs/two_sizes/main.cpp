#include <iostream>
#include "scores.h"
using namespace std;

const int SIZE = 3;
static int calls = 0;
static void note() { calls++; }

int main()
{
    int mine[SIZE] = {70, 80, 95};
    for (int i = 0; i < SIZE; i++) {
        addScore(mine[i]);
        note();
    }
    cout << SIZE << " of " << room() << ", total " << total << ", calls " << calls << endl;
    return 0;
}
