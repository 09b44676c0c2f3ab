// A student's functions, as the judge calls them. Small adapters, compiled with the student's own
// files, define those that exist; the rest stay null.
#pragma once

/// One of Rock, Paper and Scissors, however the student stores it.
struct gb_Choice {
    long number;
    const char* text;
};

extern "C" {
// A 4×4 board is curr_player and then the 16 points.
[[gnu::weak]] void gb_initBoard(int* board);
[[gnu::weak]] void gb_printBoard(int* board);
[[gnu::weak]] bool gb_isEmpty(int* board, int x, int y);
[[gnu::weak]] void gb_mark(int* board, int x, int y);
[[gnu::weak]] bool gb_boardFull(int* board);
[[gnu::weak]] int gb_winner(int* board);

[[gnu::weak]] void gb_enter_symbol(char (*board)[3], int player);
[[gnu::weak]] void gb_print_board(char (*board)[3]);
[[gnu::weak]] int gb_if_winner(char (*board)[3]);

[[gnu::weak]] bool gb_isTie(gb_Choice first, gb_Choice second);
[[gnu::weak]] bool gb_isPlayerWinner(gb_Choice first, gb_Choice second);
[[gnu::weak]] gb_Choice gb_getComputerChoice();
[[gnu::weak]] gb_Choice gb_getPlayerChoice();
}
