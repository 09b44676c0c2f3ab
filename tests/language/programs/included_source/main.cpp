#include <iostream>
#include "lib/pair.h"

int main(int argc, char *argv[])
{
    Pair<char, double> grade('B', 3.3);
    grade.show();
    Pair<double, char> other = grade.flipped();
    other.show();
    std::cout << argc << (argv[argc] == nullptr) << "\n";
    return 0;
}
