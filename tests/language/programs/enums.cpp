#include <iostream>
#include <string>
using namespace std;

enum Day { MON, TUE, WED, THU, FRI, SAT = 10, SUN };
enum class Suit : char { Hearts = 'H', Spades = 'S' };
typedef enum { OFF, ON } Power;
struct Card { Suit suit; int rank; };

string nameOf(Suit s)
{
    switch (s) {
    case Suit::Hearts: return "hearts";
    case Suit::Spades: return "spades";
    }
    return "?";
}

Day &operator++(Day &d) { return d = static_cast<Day>(d + 1); }

int main()
{
    int hours[FRI + 1] = {8, 7, 8, 6, 4}, total = 0;
    for (Day d = MON; d <= FRI; ++d) total += hours[d];
    enum { LOW, HIGH } level = total > 30 ? HIGH : LOW;
    Power p = ON;
    Card c = {Suit::Spades, 12};
    if (c.suit != Suit::Hearts && p) cout << nameOf(c.suit) << char(c.suit) << SUN << level << endl;
}
