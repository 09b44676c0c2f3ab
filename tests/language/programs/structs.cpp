#include <iostream>
using namespace std;

struct Point
{
    int x, y;
};

struct Segment
{
    Point from, to;
    char label;
};

Point middle(Segment s)
{
    Point m;
    m.x = (s.from.x + s.to.x) / 2;
    m.y = (s.from.y + s.to.y) / 2;
    s.label = '?';
    return m;
}

void shift(Segment &s, int by)
{
    s.from.x += by;
    s.to.x += by;
}

int main()
{
    Segment path[2] = {{{0, 0}, {4, 6}, 'a'}, {{4, 6}, {10, 0}, 'b'}};
    for (int i = 0; i < 2; i++)
    {
        shift(path[i], i + 1);
        Point m = middle(path[i]);
        cout << path[i].label << m.x << "," << m.y << endl;
    }
    Segment spare = path[0];
    spare.to = path[1].to;
    Point *p = &spare.to;
    p->y = -1;
    cout << spare.to.x << spare.to.y << endl;
    return 0;
}
