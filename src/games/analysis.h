// What perfect play makes of a game of tic-tac-toe.
#pragma once

#include "games/playback.h"
#include "games/tictactoe.h"
#include "solver/players.h"

namespace glassbox::games {

/// The position after one move of a line.
struct Review {
    std::optional<solver::Mark> winner; ///< With perfect play from there on.
    std::optional<int> better;          ///< A cell, if the move threw a win or a draw away.
};

/// One for each of the playback's segments.
std::vector<Review> review(const TicTacToe& game, solver::Solver& solver, const Playback& playback);

std::optional<solver::Mark> winnerOf(solver::Value value, solver::Mark mover);

/// Such as "X wins in 3" or "draw".
std::string describe(solver::Value value, solver::Mark mover);

} // namespace glassbox::games
