#include <iostream>
using namespace std;

template <typename T>
int search(const T items[], int size, T wanted)
{
    int low = 0;
    int high = size - 1;
    while (low <= high)
    {
        int mid = (low + high) / 2;
        if (items[mid] == wanted)
            return mid;
        else if (items[mid] < wanted)
            low = mid + 1;
        else
            high = mid - 1;
    }
    return -1;
}

int main()
{
    int numbers[] = {2, 3, 5, 7, 11, 13, 17};
    char letters[] = {'a', 'e', 'i', 'o', 'u'};
    int where = search(numbers, 7, 13);
    cout << where << endl;
    where = search(letters, 5, 'b');
    cout << where << endl;
    return 0;
}
