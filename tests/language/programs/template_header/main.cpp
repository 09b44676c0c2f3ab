#include <iostream>
#include <string>
#include "Stack.h"
using namespace std;

bool balanced(string text);

int main() {
    Stack<int> numbers;
    for (int i = 1; i <= 6; i++) numbers.push(i * i);
    while (!numbers.isEmpty()) cout << numbers.pop() << ' ';
    Stack<string> words;
    words.push("world");
    words.push("hello");
    cout << words.pop();
    cout << ' ' << words.pop() << endl;
    cout << boolalpha << balanced("(a(b))") << ' ' << balanced("(()") << endl;
}
