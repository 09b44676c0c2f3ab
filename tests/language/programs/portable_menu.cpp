#include <iostream>
#include <cstdlib>
#include <cstdio>
#ifdef _WIN32
#include <direct.h>
#define CLEAR "cls"
#else
#include <unistd.h>
#define CLEAR "clear"
#endif
using namespace std;

enum choice { DEPOSIT = '1', SHOW, LEAVE };

void waitForEnter(void)
{
	int c;
	printf("(Enter)");
	fflush(stdout);
	do c = getchar(); while ((c != '\n') && (c != EOF));
	return;
};

int main()
{
	using namespace std;
	float saved = 0;
	while (1)
	{
		system(CLEAR);
		char c = '0';
		cin >> c;
		switch (c) {
			case DEPOSIT: saved += 2.5; usleep(100); break;
			case SHOW: cout << saved; waitForEnter(); break;
			case LEAVE: return 0;
		};
		if (c == SHOW)	cout << endl;
		else			continue;
	}
}
