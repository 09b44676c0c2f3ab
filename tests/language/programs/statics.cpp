#include <iostream>
using namespace std;

int calls;

int nextTicket()
{
    static int ticket = 10;
    static int history[3];
    history[calls % 3] = ticket;
    calls++;
    ticket += history[0];
    return ticket;
}

class Robot
{
public:
    static int alive;
    static const int LIMIT = 3;
    inline static int ever = 0;
    int serial;
    Robot()
    {
        alive++;
        serial = ++ever;
    }
    ~Robot()
    {
        alive--;
    }
};
int Robot::alive = 0;

int main()
{
    int last = 0;
    for (int i = 0; i < Robot::LIMIT; i++)
    {
        Robot r;
        last = nextTicket();
        cout << r.serial << " " << r.alive << " " << last << endl;
    }
    cout << Robot::alive << " " << calls << endl;
    return 0;
}
