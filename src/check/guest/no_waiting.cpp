// Stands in for the library's pauses and shell commands, such as system("pause").
#include <cstdlib>
#include <ctime>
#include <unistd.h>

extern "C" {

int system(const char*) {
    return 0;
}

unsigned sleep(unsigned) {
    return 0;
}

int usleep(useconds_t) {
    return 0;
}

int nanosleep(const timespec*, timespec*) {
    return 0;
}

// For the shim of <conio.h>: "press any key" is answered at once.

int glassbox_takeKey() {
    return '\n';
}

int glassbox_hasKey() {
    return 1;
}
}
