#include <iostream>
using namespace std;

class List {
    struct Node { int value; Node *prev, *next; };
    Node *head = nullptr, *tail = nullptr;
public:
    class Iterator {
        Node *at;
        friend class List;
        Iterator(Node *n) : at(n) {}
    public:
        int &operator*() const { return at->value; }
        Iterator &operator++() { at = at->next; return *this; }
        bool operator!=(const Iterator &o) const { return at != o.at; }
    };
    Iterator begin() { return head; }
    Iterator end() { return nullptr; }
    List &operator<<(int v) {
        Node *n = new Node{v, tail, nullptr};
        (tail ? tail->next : head) = n;
        tail = n;
        return *this;
    }
    ~List() {
        while (tail != nullptr) {
            Node *p = tail->prev;
            cout << "free " << tail->value << endl;
            delete tail;
            tail = p;
        }
    }
};

struct Handle {
    List *list;
    List *operator->() { return list; }
    explicit operator bool() const { return list != nullptr; }
};

int main() {
    List l;
    l << 1 << 2 << 3;
    for (int &v : l) v *= v;
    Handle h{&l};
    if (h && h->begin() != h->end()) cout << *++h->begin() << endl;
}
