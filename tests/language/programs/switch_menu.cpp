#include <iostream>
#include <string>
using namespace std;

int main()
{
    int choice, total = 0;
    do {
        cout << "1) add 2) double 3) name 0) quit: ";
        cin >> choice;
        switch (choice)
        {
            int scratch;
        case 1:
            int amount;
            cin >> amount;
            total += amount;
            break;
        case 2: {
            int twice = total * 2;
            total = twice;
        } break;
        case 4: case 5:
            scratch = choice;
            amount = scratch * 10;
            total += amount;
            // falls through
        case 6:
            total++;
            continue;
        default:
            cout << "what?\n";
        case 0: break;
        case 3:
            string name;
            cin >> name;
            cout << "hi " << name << endl;
        }
        cout << "total " << total << endl;
    } while (choice != 0);
    switch (total % 2) case 1: cout << "odd\n";
    switch (char grade = 'A' + total % 3) { case 'A' ... 'B': cout << grade; break; default:; }
}
