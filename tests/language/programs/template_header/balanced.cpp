#include <string>
#include "Stack.h"

bool balanced(std::string text) {
    Stack<int> open;
    for (unsigned i = 0; i < text.length(); i++) {
        if (text[i] == '(') open.push(i);
        else if (text[i] == ')') {
            if (open.isEmpty()) return false;
            open.pop();
        }
    }
    return open.isEmpty();
}
