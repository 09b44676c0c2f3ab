#include "Account.h"
#include "Savings.h"

int main()
{
	Account a("Ana", 100);
	Savings s("Bo", 200, 0.05);
	Account* all[] = { &a, &s };
	double amount;
	while (cin >> amount)
		for (Account* p : all)
			if (!p->withdraw(amount))
				cout << "refused: " << *p << endl;
	s.addInterest();
	cout << a << endl << s << endl << Account::howMany() << " accounts" << endl;
	return 0;
}
