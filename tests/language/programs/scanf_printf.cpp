#include <cstdio>
#include <iostream>

int main() {
    int day, month, year;
    char name[32], initial;
    double height;
    printf("Date: ");
    if (scanf("%d/%d/%d", &day, &month, &year) != 3) return 1;
    std::cout << "Name: ";
    scanf("%31s %c", name, &initial);
    printf("Height: ");
    std::cin >> height;
    printf("%-8s|%c|%02d.%02d.%4d|%6.2f|%%\n", name, initial, day, month, year, height);
    int n, sum = 0;
    while (scanf("%d", &n) == 1) sum += n;
    char buffer[20];
    sprintf(buffer, "sum=%d", sum);
    puts(buffer);
    fprintf(stderr, "done\n");
    putchar('.');
    return 0;
}
