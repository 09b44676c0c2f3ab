#include <iostream>
#include <string>
using namespace std;

void show(int n) { cout << "int " << n << endl; }
void show(long n) { cout << "long " << n << endl; }
void show(double d) { cout << "double " << d << endl; }
void show(char c) { cout << "char " << c << endl; }
void show(bool b) { cout << "bool " << b << endl; }
void show(const char *s) { cout << "literal " << s << endl; }
void show(const string &s) { cout << "string " << s << endl; }
void kind(int &) { cout << "variable\n"; }
void kind(const int &) { cout << "constant\n"; }
void kind(int &&) { cout << "temporary\n"; }
int base() { return 10; }
int volume(int l, int w = 2, int h = base());

int main()
{
    char c = 'a';
    short s = 2;
    float f = 1.5;
    int n = 1;
    const int k = 4;
    char word[] = "hey";
    show(c); show(c + 1); show(s); show(f); show(n < k); show(n + 1L);
    show(word); show(word[0]); show(string(word) + c); show(++c); show(n ? c : 'z');
    kind(n); kind(k); kind(n + 1); kind(++n); kind(n++); kind(n = 3);
    show(volume(1)); show(volume(1, 1, 1));
}

int volume(int l, int w, int h) { return l * w * h; }
