#include <iostream>
#include <limits>
#include <string>
using namespace std;

int askNumber(string prompt, int low, int high)
{
    int n;
    cout << prompt;
    while (!(cin >> n) || n < low || n > high)
    {
        cin.clear();
        cin.ignore(numeric_limits<streamsize>::max(), '\n');
        cout << "Try again: ";
    }
    return n;
}

int main()
{
    string name, rest;
    int age = askNumber("Age: ", 1, 120);
    getline(cin, rest);
    cout << "Name: ";
    getline(cin, name);
    char ch;
    if (cin.peek() == '#') cin.get();
    while (cin.get(ch) && ch != '\n') cout.put(toupper(ch));
    cout << endl << name << " is " << age << " [" << rest << "]" << endl;
    cout << "Press Enter to finish";
    cin.get();
}
