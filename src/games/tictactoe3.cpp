#include "games/programs.h"
#include "games/tictactoe.h"

#include <fmt/core.h>

GLASSBOX_PROGRAM(tictactoe3)

namespace glassbox::games {
namespace {

class TicTacToe3 final : public TicTacToe {
public:
    TicTacToe3()
        : TicTacToe(
              {.id = GameId::TicTacToe3,
               .title = "Tic-tac-toe 3×3",
               .notation = "row,column with a comma, such as 2,3",
               .program = &programs::tictactoe3::gb_program,
               .asker = "enter_symbol",
               .helpers = {"print_board", "choose_mode", "read_position", "read_line"},
               .watches = {{"tictactoe", "main", "tictactoe", 0, {3, 3}, true, {'X', 'O', '.'}},
                           {"player", "main", "player"}}},
              {3, true, "column", "row", 'X', 'O', 2, "winner", "is_full"}) {}

    std::string menuAnswer(const Setup& setup, bool) const override {
        return setup.computer == Computer::None     ? "1"
               : setup.computer == Computer::Second ? "2"
                                                    : "3";
    }

    std::string arithmetic(int cell) const override {
        return fmt::format("row {0}, column {1} → tictactoe[{2}][{3}] → {2} * 3 + {3} = char {4}",
                           cell / 3 + 1, cell % 3 + 1, cell / 3, cell % 3, cell);
    }

    std::string stateAsJson(const Moment& moment) const override {
        std::string cells;
        for (trace::Id cell = 0; cell < 9; ++cell) {
            cells += static_cast<char>(board().read(moment, cell).value_or('?'));
        }
        return fmt::format(R"({{"tictactoe": ["{}", "{}", "{}"], "player": {}}})",
                           cells.substr(0, 3), cells.substr(3, 3), cells.substr(6, 3),
                           turn().read(moment).value_or(0));
    }
};

} // namespace

const TicTacToe& ticTacToe3() {
    static const TicTacToe3 game;
    return game;
}

} // namespace glassbox::games
