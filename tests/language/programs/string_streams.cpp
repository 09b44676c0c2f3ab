#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

vector<string> split(const string &line, char sep = ',') {
  vector<string> parts;
  stringstream ss(line);
  for (string part; getline(ss, part, sep); )
    parts.push_back(part);
  return parts;
}

template <class T> string text(T value) { ostringstream out; out << value; return out.str(); }

int main() {
  string line;
  while (getline(cin, line)) {
    if (line.empty()) continue;
    auto parts = split(line);
    istringstream numbers(parts[1]);
    int n, sum = 0;
    while (numbers >> n) sum += n;
    cout << parts[0] + ": " + text(sum) + " / " + text(sum / 2.0) << endl;
  }
}
