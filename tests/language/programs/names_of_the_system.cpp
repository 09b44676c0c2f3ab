// Names that POSIX headers also use, in a program that includes none of them.
#include <stdio.h>

int time = 5, read = 0, write = 0, index = 2;
int y1 = 7, link[3], pipe = 1;
const char *signal = "green";
struct stat { int wins, losses; };

void sleep(int hours) { time += hours; }
void pause() { printf("(pause)\n"); }
int open(int door) { return door == index; }
void close() { write++; }

int main() {
    stat s = {0, 0};
    for (int door = 0; door < 3; door++) {
        link[door] = open(door);
        if (link[door]) s.wins++; else s.losses++;
        read++;
        close();
    }
    sleep(3);
    pause();
    printf("%d %d %d %d %s %d-%d\n", time, read, write, y1 + pipe, signal, s.wins, s.losses);
    return 0;
}
