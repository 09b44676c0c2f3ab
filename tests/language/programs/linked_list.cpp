#include <iostream>
using namespace std;

struct Node {
    int data;
    Node* next;
};

void insertSorted(Node*& head, int value) {
    Node* n = new Node;
    n->data = value;
    n->next = NULL;
    if (head == NULL || head->data > value) {
        n->next = head;
        head = n;
        return;
    }
    Node* cur = head;
    while (cur->next && cur->next->data < value)
        cur = cur->next;
    n->next = cur->next;
    cur->next = n;
}

Node* reverse(Node* head) {
    Node *prev = nullptr, *next;
    for (; head; prev = head, head = next) {
        next = head->next;
        head->next = prev;
    }
    return prev;
}

void print(const Node* n) {
    if (!n) { cout << "NULL" << endl; return; }
    cout << n->data << " -> ";
    return print(n->next);
}

int main() {
    Node* head = 0;
    int x;
    while (cin >> x, x != -1) insertSorted(head, x);
    print(head);
    print(head = reverse(head));
    while (Node* old = head) {
        head = head->next;
        delete old;
    }
}
