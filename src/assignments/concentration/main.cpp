#include "concentration.h"

#include <cstdlib>
#include <ctime>

// Plays game after game, until the player quits.
int main() {
    srand(time(NULL));

    DisplayIntro();
    while (GameMenu() == PLAY) {
        PlayGame();
    }
    DisplayCredits();
    return 0;
}
