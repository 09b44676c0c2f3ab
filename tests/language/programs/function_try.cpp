#include <iostream>
#include <stdexcept>
using namespace std;

struct Part {
    char c;
    Part(char c) : c(c) { cout << '+' << c; }
    ~Part() { cout << '-' << c; }
};

class Date {
    Part a, b;
    int month;
    static int checked(int m) {
        if (m < 1 || m > 12) throw out_of_range("month");
        return m;
    }
public:
    Date(int m) try : a('a'), b('b'), month(checked(m)) {
        cout << " made ";
    } catch (out_of_range &) {
        cout << " failed ";
    }
    ~Date() { cout << " gone " << month; }
};

int attempt(int m) try {
    Date d(m);
    return 1;
} catch (const exception &e) {
    cout << e.what();
    return 0;
}

int main() {
    int ok = attempt(5);
    cout << endl;
    ok += attempt(14);
    cout << endl << ok << endl;
}
