#include "tictactoe.h"

#include <iostream>

using namespace std;

// Fills the board with EMPTY.
void clear_board(char tictactoe[][3]) {
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            tictactoe[row][column] = EMPTY;
        }
    }
}

// Asks until the player picks a free position, and
// fills it. People count from 1, and arrays from 0.
void enter_symbol(char tictactoe[][3], int player) {
    char symbol = symbol_of(player);
    int row = 0;
    int column = 0;
    while (true) {
        cout << "Player " << player << " (" << symbol;
        cout << "), enter row and column: ";
        if (!read_position(row, column)) {
            cout << "Enter two numbers from 1 to 3.\n";
        } else if (tictactoe[row - 1][column - 1] != EMPTY) {
            cout << "That position is taken. ";
            cout << "Pick one that shows a dot.\n";
        } else {
            tictactoe[row - 1][column - 1] = symbol;
            return;
        }
    }
}

// Prints the board, one row a line.
void print_board(char tictactoe[][3]) {
    cout << "\n";
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            cout << " " << tictactoe[row][column];
        }
        cout << "\n";
    }
}

// The player who holds all three cells, or 0.
int owner(char a, char b, char c) {
    if (a == EMPTY || a != b || b != c) {
        return 0;
    }
    if (a == 'X') {
        return 1;
    }
    return 2;
}

// 1 or 2 if that player has three in a line, otherwise 0.
int if_winner(char tictactoe[][3]) {
    int winner = 0;
    for (int i = 0; i < 3 && winner == 0; i++) {
        winner = owner(tictactoe[i][0], tictactoe[i][1],
                       tictactoe[i][2]);
    }
    for (int i = 0; i < 3 && winner == 0; i++) {
        winner = owner(tictactoe[0][i], tictactoe[1][i],
                       tictactoe[2][i]);
    }
    if (winner == 0) {
        winner = owner(tictactoe[0][0], tictactoe[1][1],
                       tictactoe[2][2]);
    }
    if (winner == 0) {
        winner = owner(tictactoe[0][2], tictactoe[1][1],
                       tictactoe[2][0]);
    }
    return winner;
}

// True if no position is free.
bool is_full(char tictactoe[][3]) {
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (tictactoe[row][column] == EMPTY) {
                return false;
            }
        }
    }
    return true;
}

// 'X' for player 1, and 'O' for player 2.
char symbol_of(int player) {
    if (player == 1) {
        return 'X';
    }
    return 'O';
}
