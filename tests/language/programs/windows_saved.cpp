// Lab 2 - température conversion
// saved with a byte order mark and CRLF

#include <iostream>
#include <string>
using namespace std;

#define FREEZING \
	32

double toF(double c)
{
	return c * 9 / 5
		+ FREEZING;
}

int main()
{
	string unit = "°F";	/* degrés */ int shown = 0;
	for (int c = -10; c <= 30; c += 10)
	{
		cout << c << "°C = " << toF(c) << unit << endl;	// é
		shown++;
	}
	cout << "Voilà, " "that was "
		<< shown << endl;
	return 0;
}
