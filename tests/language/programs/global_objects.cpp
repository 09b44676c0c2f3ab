#include <iostream>
#include <string>
#include <vector>
using namespace std;

int next_id() { static int id = 100; return id++; }

struct Logger {
    string tag;
    int id = next_id();
    Logger(const char* t) : tag(t) { cout << "open " << tag << id << endl; }
    ~Logger() { cout << "close " << tag << id << endl; }
    void say(string s) { cout << tag << ": " << s << endl; }
};

Logger first("first"), second("second");
int ticket = next_id() * 2;
vector<int> primes = {2, 3, 5};
const string TITLE = "Globals";

void lazy() {
    static Logger once("lazy");
    once.say("called");
}

int main() {
    first.say(TITLE);
    lazy(); lazy();
    Logger local("local");
    primes.push_back(ticket);
    int ticket = 1;
    cout << ticket << " " << ::ticket << " " << primes.back() << endl;
    return 3;
}
