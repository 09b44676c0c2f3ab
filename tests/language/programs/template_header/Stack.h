#pragma once

template <class T>
class Stack {
    T *items;
    int top, capacity;
    void grow();
public:
    Stack() : items(new T[2]), top(0), capacity(2) {}
    ~Stack() { delete [] items; }
    bool isEmpty() const { return top == 0; }
    void push(const T &item);
    T pop() { return items[--top]; }
};

template <class T>
void Stack<T>::grow() {
    T *bigger = new T[capacity *= 2];
    for (int i = 0; i < top; i++)
        bigger[i] = items[i];
    delete [] items;
    items = bigger;
}

template <class T>
void Stack<T>::push(const T &item) {
    if (top == capacity) grow();
    items[top++] = item;
}
