// Concentration: find three pairs among six cards.
#ifndef CONCENTRATION_H
#define CONCENTRATION_H

const int CARD_COUNT = 6;
const char FACE_DOWN = '*';

const int PLAY = 1;
const int QUIT = 9;

// The rules, in game.cpp
void PlayGame();
void InitializeGameData(char cards[], int& attempts);
void InitializeGameDisplay(char display[]);
void TakeTurn(char cards[], char display[], int& attempts);
int GetValidBoardPosition(const char display[]);
bool AllFaceUp(const char display[]);

// Printing and reading, in screens.cpp
int GameMenu();
void DisplayIntro();
void DisplayInstructions();
void DisplayBoard(const char display[]);
void MatchMessage(char card);
void NoMatchMessage();
void DisplayCredits();
int ReadNumber();

#endif
