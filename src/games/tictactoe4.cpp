#include "base/words.h"
#include "games/programs.h"
#include "games/tictactoe.h"

#include <fmt/core.h>

GLASSBOX_PROGRAM(tictactoe4)
GLASSBOX_PROGRAM(mark_by_value)
GLASSBOX_PROGRAM(swapped_xy)
GLASSBOX_PROGRAM(missing_minus_one)
GLASSBOX_PROGRAM(forgotten_diagonal)

namespace glassbox::games {
namespace {

class TicTacToe4 final : public TicTacToe {
public:
    TicTacToe4()
        : TicTacToe(
              {.id = GameId::TicTacToe4,
               .title = "Tic-tac-toe 4×4",
               .notation = "x,y with a comma, such as 2,3",
               .program = &programs::tictactoe4::gb_program,
               .asker = "readMove",
               .helpers = {"printBoard", "printPrompt", "parsePoint"},
               .watches = {{"points", "main", "board", 1, {16}, false, {1, -1, 0}},
                           {"curr_player", "main", "board", 0, {}, false, {1, -1}}},
               .bugs = {{"mark-by-value", "mark takes its board by value",
                         &programs::mark_by_value::gb_program},
                        {"swapped-xy", "mark swaps x and y", &programs::swapped_xy::gb_program},
                        {"missing-minus-one", "mark forgets the - 1",
                         &programs::missing_minus_one::gb_program},
                        {"forgotten-diagonal", "winnerHelper forgets a diagonal",
                         &programs::forgotten_diagonal::gb_program}}},
              {4, false, "x", "y", 1, -1, -1, "result", "boardFull"}) {}

    /// It has no menu.
    std::string menuAnswer(const Setup&, bool) const override { return ""; }

    std::string arithmetic(int cell) const override {
        return fmt::format("x = {0}, y = {1} → ({0} - 1) + 4 * ({1} - 1) = {2} → points[{2}]",
                           cell % 4 + 1, cell / 4 + 1, cell);
    }

    std::string stateAsJson(const Moment& moment) const override {
        std::vector<std::string> points;
        for (trace::Id cell = 0; cell < 16; ++cell) {
            points.push_back(std::to_string(board().read(moment, cell).value_or(0)));
        }
        return fmt::format(R"({{"curr_player": {}, "points": [{}]}})",
                           turn().read(moment).value_or(0), joined(points, ", "));
    }
};

} // namespace

const TicTacToe& ticTacToe4() {
    static const TicTacToe4 game;
    return game;
}

} // namespace glassbox::games
