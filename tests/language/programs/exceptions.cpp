#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

class TooPoor : public exception {
    string message;
public:
    int missing;
    TooPoor(int m) : message("short by " + to_string(m)), missing(m) {}
    const char* what() const noexcept override { return message.c_str(); }
};

struct Guard { int n; ~Guard() { cout << "[unwind " << n << "]"; } };

int pay(int have, int cost) {
    Guard g{cost};
    if (cost < 0) throw invalid_argument("negative");
    if (cost == 0) throw "free";
    if (cost == 13) throw 13;
    return cost <= have ? have - cost : throw TooPoor(cost - have);
}

int relay(int cost) {
    try { return pay(10, cost); }
    catch (int) { cout << "unlucky "; throw; }
}

int main() {
    for (int cost : {4, -1, 0, 13, 25}) {
        try {
            int left = relay(cost);
            cout << "left " << left;
        } catch (const TooPoor& e) {
            cout << e.what() << " " << e.missing;
        } catch (exception& e) {
            cout << e.what();
        } catch (const char* text) {
            cout << text;
        } catch (...) {
            cout << "something";
        }
        cout << endl;
    }
    vector<int> v(2);
    try { v.at(5) = 1; } catch (out_of_range&) { cout << "out of range\n"; }
    try { cout << stoi("abc"); } catch (const invalid_argument&) { cout << "not a number\n"; }
}
