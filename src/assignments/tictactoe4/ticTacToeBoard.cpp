#include "ticTacToeBoard.h"

#include <iostream>

using namespace std;

// Prints the board, one row a line.
void printBoard(ticTacToeBoard board) {
    for (int i = 0; i < 4 * 4; i++) {
        if (board.points[i] == 1) {
            cout << "|X";
        } else if (board.points[i] == -1) {
            cout << "|O";
        } else {
            cout << "| ";
        }
        if (i % 4 == 3) {
            cout << "|\n";
        }
    }
}

// Empties the board and gives X the first turn.
void initBoard(ticTacToeBoard& board) {
    board.curr_player = 1;
    for (int i = 0; i < 4 * 4; i++) {
        board.points[i] = 0;
    }
}

// True if nobody has marked (x, y).
bool isEmpty(ticTacToeBoard board, int x, int y) {
    int index = (x - 1) + 4 * (y - 1);
    return board.points[index] == 0;
}

// Marks (x, y) for the player whose turn it is.
void mark(ticTacToeBoard& board, int x, int y) {
    int i = (x - 1) + 4 * (y - 1);
    board.points[i] = board.curr_player;
}

// True if no point is empty.
bool boardFull(ticTacToeBoard board) {
    for (int i = 0; i < 4 * 4; i++) {
        if (board.points[i] == 0) {
            return false;
        }
    }
    return true;
}

// True if player has four in a line. A line's points
// add up to 4 only if all are X, and -4 if all are O.
bool winnerHelper(ticTacToeBoard board, int player) {
    int goal = 4 * player;

    for (int row = 0; row < 4; row++) {
        int sum = 0;
        for (int column = 0; column < 4; column++) {
            sum += board.points[column + 4 * row];
        }
        if (sum == goal) {
            return true;
        }
    }

    for (int column = 0; column < 4; column++) {
        int sum = 0;
        for (int row = 0; row < 4; row++) {
            sum += board.points[column + 4 * row];
        }
        if (sum == goal) {
            return true;
        }
    }

    int falling = 0; // from the top left corner
    int rising = 0;  // from the bottom left corner
    for (int i = 0; i < 4; i++) {
        falling += board.points[i + 4 * i];
        rising += board.points[i + 4 * (3 - i)];
    }
    return falling == goal || rising == goal;
}

// 1 if X has won, -1 if O has won, otherwise 0.
int winner(ticTacToeBoard board) {
    if (winnerHelper(board, 1)) {
        return 1;
    }
    if (winnerHelper(board, -1)) {
        return -1;
    }
    return 0;
}
