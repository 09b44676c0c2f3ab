#include <iostream>
#include <string>
#include <algorithm>
using namespace std;

string caesar(string text, int shift)
{
    for (char &c : text)
        if (islower(c)) c = 'a' + (c - 'a' + shift) % 26;
    return text;
}

int main()
{
    string s = "the quick fox", empty, line(5, '=');
    s[0] = toupper(s[0]);
    s += '!';
    s.insert(4, "very ").append(" ok");
    size_t at = s.find("fox");
    if (at != string::npos) s.replace(at, 3, "dog");
    for (int i = s.length() - 1; i >= 0; i -= 4) empty = empty + s.at(i);
    string back(s.rbegin(), s.rend());
    cout << s << "\n" << line << "\n" << caesar(s.substr(4, 10), 3) << "\n" << empty << back << endl;
    if (s[s.size()] == '\0' && "abc" < s == false) cout << "tab\there \"quoted\" \\ // not a comment; {" << '\'' << '}' << endl;
    cout << R"(raw "text"
on two lines; /* still */ )" << "xyz"[1] << endl;
}
