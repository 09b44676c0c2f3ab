template <typename A, typename B>
Pair<A, B>::Pair(A a, B b) : first{a}, second{b} { }

template <typename A, typename B>
Pair<B, A> Pair<A, B>::flipped() const { return Pair<B, A>(second, first); }

template <typename A, typename B>
void Pair<A, B>::show() const
{
    std::cout << "(" << first << ", " << second << ")\n";
}
