#include <iostream>
#include <fstream>
using namespace std;

struct Record { int id; int stock; char code[8]; };

int main()
{
	Record out[3] = {{1, 300, "bolt"}, {2, -5, "nut"}, {3, 70000, "washer"}}, in;
	fstream file("stock.dat", ios::out | ios::binary);
	file.write(reinterpret_cast<char *>(out), sizeof out);
	file.close();
	file.open("stock.dat", ios::in | ios::binary);
	file.seekg(1 * sizeof(Record), ios::beg);
	while (file.read((char*)&in, sizeof(in)))
		cout << in.id << " " << in.code << " " << in.stock << endl;
	return 0;
}
