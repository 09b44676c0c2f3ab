#include <iostream>
using namespace std;

int total(int a[], int n) {
    int s = 0;
    for (int i = 0; i < n; i++) s += a[i];
    return s;
}

int main() {
    int n;
    cin >> n;
    int marks[n];
    for (int i = 0; i < n; i++) cin >> marks[i];
    int table[n][n + 1];
    for (int r = 0; r < n; r++)
        for (int c = 0; c <= n; c++)
            table[r][c] = marks[r] * c;
    string names[n];
    names[n - 1] = "last";
    for (int size = 1; size <= 2; size++) {
        double part[size];
        part[size - 1] = size / 4.0;
        cout << part[size - 1] << " " << sizeof(part) / sizeof(part[0]) << endl;
    }
    for (int m : marks) cout << m << ",";
    cout << total(marks, n) << " " << total(table[1], n + 1) << names[0] << names[n - 1] << endl;
}
