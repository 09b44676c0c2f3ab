/*****************************************
 * Program 3: a receipt
 *****************************************/
#include <iostream>
#include <iomanip>
#include <string>
using std::cout; using std::endl; using std::setw; using std::string;

int main(void)
{
    const double TAX = .0825;
    const int N = 3;
    string item[N] = {"Tea", "Sandwich", "Pie"};
    float price[N] = {1.5f, 6.25, 3};
    double subtotal = 0.;

    cout << std::fixed << std::showpoint << std::setprecision(2);
    for (int i = 0; i < N; i++)
    {
        cout << std::left << setw(12) << std::setfill('.') << item[i]
             << std::right << setw(8) << price[i] << endl;
        subtotal += price[i];
    }
    cout << std::setfill('-') << setw(20) << "" << std::setfill(' ') << endl;
    cout.width(20);
    cout << subtotal * (1 + TAX) << endl;
    cout.unsetf(std::ios::fixed);
    cout.precision(4);
    cout << std::scientific << subtotal << ' ' << std::hex << std::uppercase << 255 << ' ' << std::oct << 8 << endl;
    return (0);
}
