// The four handouts, line by line. A behaviour is named after the function that is run.
#include "check/result.h"

namespace glassbox::check {

std::vector<Requirement> requirementsOf(GameId game) {
    using enum Requirement::By;
    const Requirement builds{"builds", Rule, "it compiles and links"};
    const Requirement functions{"functions", Rule, "the required functions exist and are called"};
    const Requirement globals{"no-globals", Rule, "no global variables"};
    switch (game) {
    case GameId::Rps:
        return {
            builds,
            {"getComputerChoice", Behaviour, "chooses 1, 2 or 3 at random"},
            {"getPlayerChoice", Behaviour, "asks until it gets 1, 2 or 3"},
            {"isTie", Behaviour, "is true when both chose the same"},
            {"isPlayerWinner", Behaviour, "is true when the player's choice wins"},
            {"main", Behaviour, "p plays a round and tells the right result, and q quits"},
            functions,
            {"files", Rule, "play.h, play.cpp, and a file with only main, both including play.h"},
            globals,
            {"no-void", Rule, "no void functions, not even in disguise"},
            {"srand", Rule, "srand is main's first statement, and is nowhere else"},
            {"wording", Marker, "the menus, both choices and the messages read as in the handout"},
            {"menu", Marker, "a wrong menu letter gets a message, and the menu comes back"}};
    case GameId::Concentration:
        return {builds,
                {"functions", Rule, "at least eleven functions beside main, all called"},
                {"results", Rule, "both void and value-returning functions"},
                {"parameters", Rule, "both value and reference parameters"},
                {"play", Marker, "the game plays correctly, and refuses bad or used positions"},
                {"menu", Marker, "a menu with 1 to play and 9 to quit"},
                {"boards", Marker, "at least three boards, chosen at random"},
                {"starter", Marker, "it starts from the course's solution and main"}};
    case GameId::TicTacToe3:
        return {
            builds,
            {"if_winner", Behaviour, "returns 0, 1 or 2 for every position"},
            {"print_board", Behaviour, "shows every position"},
            {"enter_symbol", Behaviour, "marks one free cell, and asks again for a taken one"},
            functions,
            {"game", Marker,
             "main welcomes the players, takes turns, prints after each move and tells the result"},
            {"runs", Marker, "sample runs are handed in"},
            {"computer", Marker, "extra credit: a computer player"}};
    case GameId::TicTacToe4:
        return {builds,
                {"initBoard", Behaviour, "empties the board and gives X the turn"},
                {"isEmpty", Behaviour, "is right for every point of every position"},
                {"mark", Behaviour, "marks the point for the current player"},
                {"boardFull", Behaviour, "is right for every position"},
                {"winner", Behaviour, "returns 0, 1 or -1 for every position"},
                {"printBoard", Behaviour, "shows a sample of positions"},
                {"files", Rule, "the functions are in ticTacToeBoard.cpp, and main is not"},
                globals,
                {"includes", Rule, "no library but streams, string and assert"},
                {"header", Marker, "ticTacToeBoard.h is unchanged"},
                {"style", Marker, "names, indentation and comments"}};
    default: return {builds};
    }
}

} // namespace glassbox::check
