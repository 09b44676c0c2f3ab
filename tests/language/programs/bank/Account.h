#ifndef ACCOUNT_H
#define ACCOUNT_H
#include <iostream>
#include <string>
using namespace std;

class Account
{
public:
	Account(string name = "nobody", double = 0);
	virtual ~Account();
	virtual bool withdraw(double amount);
	static int howMany();
	friend ostream& operator<<(ostream&, const Account&);
protected:
	double balance;
private:
	string name;
	static int made;
};
#endif
