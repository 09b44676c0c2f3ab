#include "Account.h"
#include <iomanip>

int Account::made = 0;

Account::Account(string name, double balance)
{
	this->name = name;
	(*this).balance = balance;
	made++;
}
Account::~Account() { cout << "closing " << name << endl; }
bool Account::withdraw(double amount)
{
	if (amount > balance) return false;
	balance -= amount;
	return true;
}
int Account::howMany() { return made; }
ostream& operator<<(ostream& out, const Account& a)
{
	return out << a.name << " $" << fixed << setprecision(2) << a.balance;
}
