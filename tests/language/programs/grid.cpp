#include <iostream>
using namespace std;

const int ROWS = 4, COLS = 4;

int neighbours(const bool g[][COLS], int r, int c)
{
    int n = 0;
    for (int i = r - 1; i <= r + 1; i++)
        for (int j = c - 1; j <= c + 1; j++)
        {
            if (i < 0 || j < 0 || i >= ROWS || j >= COLS)
                continue;
            if (g[i][j] && !(i == r && j == c))
                n++;
        }
    return n;
}

int main()
{
    bool now[ROWS][COLS] = {{0}, {1, 1, 1}};
    char picture[2][COLS + 1] = {"....", "...."};
    for (int r = 0; r < 2; r++)
    {
        for (int c = 0; c < COLS; c++)
        {
            int n = neighbours(now, r, c);
            if (n == 3 || (n == 2 && now[r][c]))
                picture[r][c] = '#';
        }
        cout << picture[r] << endl;
    }
    return 0;
}
