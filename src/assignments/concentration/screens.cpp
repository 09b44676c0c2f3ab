#include "concentration.h"

#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

using namespace std;

const int CARDS_IN_A_ROW = 3;

// Shows the menu until the player picks PLAY or QUIT.
int GameMenu() {
    while (true) {
        cout << "1) Play the game\n9) Quit\n";
        cout << "Your choice: ";
        int choice = ReadNumber();
        if (choice == PLAY || choice == QUIT) {
            return choice;
        }
        cout << "Please enter 1 or 9.\n";
    }
}

// Shows the title screen.
void DisplayIntro() {
    cout << "=== CONCENTRATION ===\n\n";
}

// Explains the game.
void DisplayInstructions() {
    cout << "\nSix cards hide three pairs.\n";
    cout << "Turn over two cards at a time.\n";
    cout << "A pair stays face up. Find all three!\n";
}

// Shows two rows of three cards, with their numbers.
void DisplayBoard(const char display[]) {
    cout << "\n";
    for (int i = 0; i < CARD_COUNT; i++) {
        cout << "  " << i + 1 << ":[" << display[i] << "]";
        if ((i + 1) % CARDS_IN_A_ROW == 0) {
            cout << "\n";
        }
    }
}

// Tells the player which pair they found.
void MatchMessage(char card) {
    cout << "A match! You found the pair of ";
    cout << card << "s.\n";
}

// Tells the player that the two cards differ.
void NoMatchMessage() {
    cout << "No match. The cards turn back over.\n";
}

// Shows the credit screen.
void DisplayCredits() {
    cout << "\nConcentration, a Glassbox program.\n";
    cout << "Thanks for playing!\n";
}

// Reads a line that holds one whole number. Any other
// line gives 0, and the end of input ends the program.
int ReadNumber() {
    string line;
    if (!getline(cin, line)) {
        exit(0);
    }
    istringstream words(line);
    int number = 0;
    string extra;
    if (!(words >> number) || words >> extra) {
        return 0;
    }
    return number;
}
