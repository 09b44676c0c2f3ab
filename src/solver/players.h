// Computer players that can say why they moved.
#pragma once

#include "solver/search.h"

namespace glassbox::solver {

enum class Skill { Perfect, WinOrBlock };

struct Choice {
    int cell = 0;
    std::string reason; ///< Such as "blocks row 2".
};

/// The position must not be over.
Choice choose(Solver& solver, const Position& position, Skill skill);

/// A better move, if playing `cell` gave up a win or a draw.
std::optional<int> betterThan(Solver& solver, const Position& position, int cell);

} // namespace glassbox::solver
