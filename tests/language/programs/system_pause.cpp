#include <iostream>
#include <stdlib.h>
using namespace std;

void header()
{
	system("cls");
	system("color 0A");
	cout << "=== PAYROLL ===" << endl;
}

int main()
{
	double hours, rate = 12.5;
	header();
	cout << "Hours worked: ";
	cin >> hours;
	double pay = hours > 40 ? 40 * rate + (hours - 40) * rate * 1.5 : hours * rate;
	cout << "Pay: $" << pay << endl;

	system("pause");
	system("PAUSE");
	return 0;
}
