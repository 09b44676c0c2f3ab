#include <fstream>
#include <iostream>
#include <string>
using namespace std;

ofstream summary("summary.csv");

int main() {
    {
        ofstream log("log.txt", ios::app);
        log << "third visit\n";
    }
    fstream log("log.txt", ios::in);
    string line;
    int lines = 0;
    while (!log.eof()) {
        getline(log, line);
        if (line != "") cout << ++lines << ": " << line << endl;
    }
    ifstream prices("data/prices.csv");
    string name;
    double price;
    while (getline(prices >> ws, name, ',') && prices >> price)
        summary << name << ";" << price * 2 << "\n";
}
