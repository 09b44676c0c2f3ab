#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Book {
    string title;
    bool out{false};
public:
    Book() = default;
    Book(const string& t) : title{t} { cout << "new " << title << endl; }
    Book(const Book& b) : title(b.title), out(b.out) { cout << "copy " << title << endl; }
    ~Book() { cout << "drop " << title << endl; }
    const string& getTitle() const { return title; }
    bool isOut() const { return out; }
    void setOut(bool out) { this->out = out; }
};

class Library {
    vector<Book> books;
    Book featured;
public:
    Library() { books.reserve(4); }
    void add(const Book& b) { books.push_back(b); }
    void add(const char* t) { books.emplace_back(t); }
    Book* find(const string& t) {
        for (Book& b : books)
            if (b.getTitle() == t) return &b;
        return nullptr;
    }
    int onLoan() const {
        int n = 0;
        for (Book b : books) n += b.isOut();
        return n;
    }
};

int main() {
    Library lib;
    lib.add(Book("Emma"));
    lib.add("Dune");
    if (lib.find("Dune") != nullptr) lib.find("Dune")->setOut(true);
    cout << lib.onLoan() << (lib.find("Ulysses") ? " found" : " missing") << endl;
}
