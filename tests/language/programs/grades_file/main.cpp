#include <iostream>
#include <fstream>
#include <iomanip>
#include <string>
using namespace std;

struct Student { string name; int marks[3]; double average; };

int load(ifstream &in, Student list[])
{
    int n = 0;
    while (in >> list[n].name)
    {
        int sum = 0;
        for (int k = 0; k < 3; k++) { in >> list[n].marks[k]; sum += list[n].marks[k]; }
        list[n++].average = sum / 3.0;
    }
    return n;
}

int main()
{
    string fileName;
    ifstream inFile;
    do {
        cout << "File name: ";
        cin >> fileName;
        inFile.open(fileName.c_str());
        if (inFile.fail()) { cout << "Cannot open " << fileName << endl; inFile.clear(); }
    } while (!inFile.is_open());
    Student list[10];
    int n = load(inFile, list);
    inFile.close();
    ofstream outFile("report.txt");
    for (int i = 0; i < n; i++)
        outFile << left << setw(8) << list[i].name << fixed << setprecision(1) << list[i].average << endl;
    cout << n << " students written" << endl;
    return 0;
}
