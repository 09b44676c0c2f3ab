#include <chrono>
#include <ctime>
#include <iostream>
#include <thread>
using namespace std;

void slowly(const string &text)
{
    for (char c : text) {
        cout << c << flush;
        this_thread::sleep_for(chrono::milliseconds(1));
    }
}

int main()
{
    auto start = chrono::steady_clock::now();
    clock_t ticks = clock();
    slowly("Loading...\n");
    int sum = 0;
    for (int i = 1; i <= 100; i++) sum += i;
    chrono::duration<double> taken = chrono::steady_clock::now() - start;
    if (taken.count() >= 0 && clock() >= ticks) cout << sum << endl;
    clog << "finished" << endl;
    return -1;
}
