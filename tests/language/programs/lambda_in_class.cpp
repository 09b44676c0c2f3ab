#include <iostream>
#include <vector>
#include <algorithm>

class Basket {
    std::vector<double> prices;
    double limit = 5;
public:
    Basket(std::initializer_list<double> list) : prices(list) {}
    void dropDear() {
        prices.erase(std::remove_if(prices.begin(), prices.end(),
                                    [this](double p) { return p > limit; }),
                     prices.end());
    }
    auto begin() const { return prices.begin(); }
    auto end() const { return prices.end(); }
};

struct Descending {
    bool operator()(int a, int b) const { return a > b; }
};
bool byLastDigit(int a, int b) { return a % 10 < b % 10; }

int main() {
    Basket b{1.5, 9.99, 4, 12};
    b.dropDear();
    for (double p : b) std::cout << p << ' ';
    int a[] = {31, 18, 25, 42};
    std::sort(a, a + 4, Descending());
    std::cout << a[0] << ' ';
    std::sort(std::begin(a), std::end(a), byLastDigit);
    std::cout << a[0] << '\n';
}
