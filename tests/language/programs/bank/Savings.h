#pragma once
#include "Account.h"

class Savings : public Account
{
	double rate;
public:
	Savings(string n, double b, double r) : Account(n, b), rate(r) {}
	bool withdraw(double amount) override { return Account::withdraw(amount + 1); }
	void addInterest() { balance *= 1 + rate; }
};
