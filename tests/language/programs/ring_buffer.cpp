#include <iostream>
#include <string>

template <typename T, int Capacity = 3>
class Ring {
    T slots[Capacity];
    int head = 0, used = 0;
public:
    static int made;
    Ring() { made++; }
    bool put(T value) {
        if (used == Capacity) return false;
        slots[(head + used++) % Capacity] = value;
        return true;
    }
    T take() {
        T value = slots[head];
        head = (head + 1) % Capacity;
        --used;
        return value;
    }
    friend std::ostream& operator<<(std::ostream& o, const Ring& r) { return o << r.used << "/" << Capacity; }
};
template <typename T, int C> int Ring<T, C>::made = 0;

template <typename T> struct Counted : Ring<T, 2> {
    int puts = 0;
    void add(T v) { if (this->put(v)) puts++; }
};

template <typename T> struct Name { static const char* get() { return "something"; } };
template <> struct Name<int> { static const char* get() { return "int"; } };
template <typename T> struct Name<T*> { static const char* get() { return "pointer"; } };

int main() {
    Ring<int> a, b;
    for (int i = 0; a.put(i * 5); i++) {}
    b.put(a.take() + 1);
    Counted<std::string> c;
    c.add("x"); c.add("y"); c.add("z");
    std::cout << a << " " << b << " " << c.puts << c.take() << Ring<int>::made << "\n";
    std::cout << Name<char>::get() << Name<int>::get() << Name<int*>::get() << "\n";
}
