#ifndef PAIR_H
#define PAIR_H
template <typename A, typename B> class Pair {
public:
    Pair(A a, B b);
    Pair<B, A> flipped() const;
    void show() const;
private:
    A first; B second;
};
#include "pair.tpp"
#endif
