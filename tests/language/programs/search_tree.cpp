#include <iostream>
#include <algorithm>
using namespace std;

template <typename T>
class Tree {
    struct Node {
        T key;
        Node *left = nullptr, *right = nullptr;
        Node(T k) : key(k) {}
        ~Node() { delete left; delete right; }
    };
    Node *root = nullptr;
    int height(Node *n) const { return n ? 1 + max(height(n->left), height(n->right)) : 0; }
    template <typename F> void walk(Node *n, F f) const {
        if (n == nullptr) return;
        walk(n->left, f);
        f(n->key);
        walk(n->right, f);
    }
public:
    ~Tree() { delete root; }
    void add(T key) {
        Node **at = &root;
        while (*at) at = key < (*at)->key ? &(*at)->left : &(*at)->right;
        *at = new Node(key);
    }
    int height() const { return height(root); }
    void print() const { walk(root, [](const T &k) { cout << k << ' '; }); cout << endl; }
};

int main() {
    Tree<int> t;
    for (int k : {5, 2, 8, 1, 9, 3}) t.add(k);
    t.print();
    Tree<char> letters;
    for (char c : string("glass")) letters.add(c);
    letters.print();
    cout << t.height() << letters.height() << endl;
}
