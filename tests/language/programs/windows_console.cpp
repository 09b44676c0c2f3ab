#include <iostream>
#include <windows.h>
#include <conio.h>
using namespace std;

void gotoxy(int x, int y)
{
    COORD c;
    c.X = x;
    c.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

int main()
{
    HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);
    SetConsoleTitle("Countdown");
    for (int i = 3; i > 0; i--)
    {
        SetConsoleTextAttribute(h, FOREGROUND_RED | FOREGROUND_INTENSITY);
        gotoxy(0, 3 - i);
        cout << i << "..." << endl;
        Sleep(1000);
    }
    Beep(440, 200);
    cout << "Go? ";
    char key = _getch();
    if (key == 'y') cout << "Lift off!" << endl;
    getch();
    return 0;
}
