#include "scores.h"

const int SIZE = 10;
int total;
static int calls = 100;
static void note() { calls += 10; }
namespace { int scores[SIZE]; int used = 0; }

void addScore(int s)
{
    scores[used++] = withBonus(s);
    total += scores[used - 1];
    note();
}

int room() { return SIZE + calls; }
