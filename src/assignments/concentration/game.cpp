#include "concentration.h"

#include <cstdlib>
#include <iostream>

using namespace std;

const int BOARD_COUNT = 4;
const char BOARDS[BOARD_COUNT][CARD_COUNT] = {
    {'A', 'B', 'C', 'C', 'A', 'B'},
    {'B', 'A', 'B', 'C', 'C', 'A'},
    {'C', 'A', 'B', 'A', 'B', 'C'},
    {'A', 'C', 'A', 'B', 'C', 'B'}};

// Plays one game, until every pair is found.
void PlayGame() {
    char cards[CARD_COUNT];
    char display[CARD_COUNT];
    int attempts;

    InitializeGameData(cards, attempts);
    InitializeGameDisplay(display);
    DisplayInstructions();

    while (!AllFaceUp(display)) {
        TakeTurn(cards, display, attempts);
    }
    cout << "You found every pair in ";
    cout << attempts << " attempts!\n\n";
}

// Deals one of the boards, chosen at random.
void InitializeGameData(char cards[], int& attempts) {
    int board = rand() % BOARD_COUNT;
    for (int i = 0; i < CARD_COUNT; i++) {
        cards[i] = BOARDS[board][i];
    }
    attempts = 0;
}

// Turns every card face down.
void InitializeGameDisplay(char display[]) {
    for (int i = 0; i < CARD_COUNT; i++) {
        display[i] = FACE_DOWN;
    }
}

// Turns two cards over, and back unless they match.
void TakeTurn(char cards[], char display[], int& attempts) {
    DisplayBoard(display);
    int first = GetValidBoardPosition(display) - 1;
    display[first] = cards[first];

    DisplayBoard(display);
    int second = GetValidBoardPosition(display) - 1;
    display[second] = cards[second];

    DisplayBoard(display);
    attempts++;
    if (cards[first] == cards[second]) {
        MatchMessage(cards[first]);
    } else {
        NoMatchMessage();
        display[first] = FACE_DOWN;
        display[second] = FACE_DOWN;
    }
}

// Asks until the player picks a face-down card, 1 to 6.
int GetValidBoardPosition(const char display[]) {
    while (true) {
        cout << "Pick a card (1-6): ";
        int position = ReadNumber();
        if (position < 1 || position > CARD_COUNT) {
            cout << "That is not a number from 1 to 6.\n";
        } else if (display[position - 1] != FACE_DOWN) {
            cout << "That card is already face up.\n";
        } else {
            return position;
        }
    }
}

// True if no card is face down.
bool AllFaceUp(const char display[]) {
    for (int i = 0; i < CARD_COUNT; i++) {
        if (display[i] == FACE_DOWN) {
            return false;
        }
    }
    return true;
}
