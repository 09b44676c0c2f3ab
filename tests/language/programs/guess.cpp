#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    int secret = rand() % 10 + 1;
    int guess = 0, tries = 0;
    while (guess != secret)
    {
        cout << "Guess: ";
        cin >> guess;
        tries = tries + 1;
        if (guess < secret)
            cout << "Too low" << endl;
        else if (guess > secret)
            cout << "Too high" << endl;
    }
    cout << "Got it in " << tries << endl;
    srand(42);
    int first = std::rand() % 100;
    srand(42);
    cout << first << " " << (first == rand() % 100) << " " << (double)rand() / RAND_MAX << endl;
    return 0;
}
