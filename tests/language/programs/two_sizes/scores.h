#ifndef SCORES_H
#define SCORES_H
extern int total;
const int BONUS = 2;
void addScore(int);
int room();
inline int withBonus(int s) { return s + BONUS; }
#endif
