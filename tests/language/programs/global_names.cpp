#include <iostream>
using namespace std;

int count = 0;
int vector[3] = {4, 9, 2};
int sort = 1, unique = 9;
double map = 2.5;
char list = 'L';
bool set;

int max(int a, int b)
{
    count++;
    return a > b ? a : b;
}

int main()
{
    int time = 90, min = vector[0];
    for (int i = 1; i < 3; i++) {
        if (vector[i] < min) min = vector[i];
        if (vector[i] == unique) set = true;
        sort = max(sort, vector[i]);
    }
    cout << count << " " << min << " " << sort << " " << time / 60 << endl;
    cout << map << list << set << endl;
}
