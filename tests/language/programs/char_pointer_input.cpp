#include <iostream>
#include <cstring>
using namespace std;

void readInto(char *where) { cin >> where; }
void readArray(char where[]) { cin >> where; }

int main()
{
    char first[20], last[20], line[40];
    char *name = new char[30];
    cout << "Names: ";
    cin >> name;
    readInto(first);
    readArray(last);
    cin.ignore();
    cin.getline(line, 40);
    strcat(name, "-");
    strcat(name, first);
    cout << name << " " << strlen(name) << " " << last << "|" << line << endl;
    if (strcmp(first, last) < 0) cout << first << " comes first" << endl;
    for (char *p = line; *p; p++)
        if (*p == ' ') *p = '_';
    cout << line << endl;
    delete[] name;
}
