#include <iostream>
using namespace std;

class Clock
{
public:
    Clock(int h, int m)
    {
        hours = h;
        minutes = m;
    }
    void tick(int by);
    int total() const
    {
        return hours * 60 + minutes;
    }
private:
    int hours;
    int minutes;
};

void Clock::tick(int by)
{
    minutes += by;
    while (minutes >= 60)
    {
        minutes -= 60;
        hours = (hours + 1) % 24;
    }
}

int main()
{
    Clock alarm(23, 10);
    Clock backup = alarm;
    for (int i = 1; i <= 3; i++)
    {
        alarm.tick(i * 25);
        int now = alarm.total();
        cout << now << endl;
    }
    cout << backup.total() << endl;
    return 0;
}
