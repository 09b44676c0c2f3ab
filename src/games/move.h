// One thing done to a waiting program: a line typed into it, or a what-if edit.
#pragma once

#include "trace/script.h"

#include <optional>

namespace glassbox::games {

class Game;

inline constexpr std::size_t mostMovesInALine = 2000;

struct Assignment {
    std::size_t watch = 0; ///< Which of the game's watched variables.
    trace::Id element = 0;
    int value = 0;
};

struct ChosenRoll {
    std::size_t index = 0; ///< From 0.
    int raw = 0;
};

struct Move {
    std::string text; ///< In the notation of commands and files.
    std::string typed;
    std::vector<Assignment> assignments;
    std::optional<ChosenRoll> roll;
    std::vector<trace::Change> changes = {}; ///< A what-if in a user's program.
    bool endsInput = false;

    bool isEdit() const { return !assignments.empty() || roll || !changes.empty(); }
    bool operator==(const Move& other) const { return text == other.text; }
};

/// Throws BadInput, with the reason alone.
Move parseMove(const Game& game, std::string_view word);
/// Throws BadInput, naming the move and its number, counted from `firstNumber`.
std::vector<Move> parseMoves(const Game& game, std::string_view text, std::size_t firstNumber = 1);
/// From what follows `roll:`. Throws BadInput, with the reason alone.
Move parseRoll(std::string_view text);
/// The move that types this line.
Move moveTyping(const Game& game, std::string_view line);

/// The word without a plus sign, if it is a whole number of any size.
std::optional<std::string> wholeNumber(std::string_view word);

} // namespace glassbox::games
