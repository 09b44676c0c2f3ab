#include "assignments/rps/play.h"
#include "assignments/tictactoe3/tictactoe.h"
#include "assignments/tictactoe4/ticTacToeBoard.h"
#include "support/catch.h"
#include "support/oracle.h"

#include <algorithm>
#include <array>

namespace glassbox::test {
namespace {

struct Grid {
    char cells[3][3]{};

    explicit Grid(const Cells& text) { text.copy(&cells[0][0], 9); }
};

/// How many games the computer loses from here, against every line of play.
int lossesFrom(Cells cells, char mover, int& games) {
    if (winnerOf(cells) != '.' || cells.find('.') == Cells::npos) {
        ++games;
        return winnerOf(cells) == 'X' ? 1 : 0;
    }
    if (mover == 'O') {
        const int cell = best_cell(Grid(cells).cells);
        REQUIRE(cells.at(cell) == '.');
        cells[cell] = 'O';
        return lossesFrom(cells, 'X', games);
    }
    int losses = 0;
    for (int cell = 0; cell < 9; ++cell) {
        losses +=
            cells[cell] == '.' ? lossesFrom(Cells(cells).replace(cell, 1, "X"), 'O', games) : 0;
    }
    return losses;
}

} // namespace

TEST_CASE("Rock beats scissors, scissors paper, and paper rock") {
    const std::array<std::string, 3> results{"TLW", "WTL", "LWT"};
    for (int player = 1; player <= 3; ++player) {
        for (int computer = 1; computer <= 3; ++computer) {
            CHECK(isTie(player, computer) == (results.at(player - 1)[computer - 1] == 'T'));
            CHECK(isPlayerWinner(player, computer) ==
                  (results.at(player - 1)[computer - 1] == 'W'));
        }
    }
}

TEST_CASE("The 3x3 rules agree with the oracle on every position") {
    std::map<std::string, int> counts;
    forEachPosition(3, [&](const Cells& cells, char) {
        const int winner = if_winner(Grid(cells).cells);
        const bool full = is_full(Grid(cells).cells);
        counts["wrong"] +=
            ".XO"[winner] != winnerOf(cells) || full != (cells.find('.') == Cells::npos) ? 1 : 0;
        ++counts[winner == 1 ? "X" : winner == 2 ? "O" : full ? "draw" : "open"];
    });
    CHECK(counts == std::map<std::string, int>{
                        {"wrong", 0}, {"X", 626}, {"O", 316}, {"draw", 16}, {"open", 5478 - 958}});
}

TEST_CASE("The 4x4 rules agree with the oracle on every position") {
    long positions = 0;
    long wrong = 0;
    std::array<long, 3> finals{};
    forEachPosition(4, [&](const Cells& cells, char mover) {
        const char* text = cells.data();
        ticTacToeBoard board{mover == 'X' ? 1 : -1, {}};
        for (int i = 0; i < 16; ++i) {
            board.points[i] = text[i] == 'X' ? 1 : text[i] == 'O' ? -1 : 0;
        }
        const int result = winner(board);
        const bool full = boardFull(board);
        wrong += "O.X"[result + 1] != winnerOf(cells) || full != (cells.find('.') == Cells::npos)
                     ? 1
                     : 0;
        finals.data()[result + 1] += result != 0 || full ? 1 : 0;
        const int cell = static_cast<int>(positions++ % 16);
        wrong += isEmpty(board, cell % 4 + 1, cell / 4 + 1) != (text[cell] == '.') ? 1 : 0;
        mark(board, cell % 4 + 1, cell / 4 + 1);
        wrong += board.points[cell] != (mover == 'X' ? 1 : -1) ? 1 : 0;
    });
    CHECK(wrong == 0);
    CHECK(positions == 9'722'011);
    CHECK(finals == std::array<long, 3>{252'940, 5'356, 401'096});
}

TEST_CASE("The 3x3 opponent never loses, moving first or second") {
    int games = 0;
    CHECK(lossesFrom(".........", GENERATE('X', 'O'), games) == 0);
    CHECK(games > 50);
}

} // namespace glassbox::test
