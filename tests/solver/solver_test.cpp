#include "assignments/tictactoe3/tictactoe.h"
#include "solver/census.h"
#include "solver/players.h"
#include "support/catch.h"
#include "support/oracle.h"

#include <random>

namespace glassbox::test {
namespace {

using solver::Mark;
using solver::Position;

Position positionOf(const Cells& cells, char mover) {
    Position position{cells.size() == 9 ? 3 : 4, 0, 0, mover == 'X' ? Mark::X : Mark::O};
    for (int cell = 0; cell < position.cellCount(); ++cell) {
        position.x |= cells[cell] == 'X' ? solver::bit(cell) : 0;
        position.o |= cells[cell] == 'O' ? solver::bit(cell) : 0;
    }
    return position;
}

bool agree(solver::Value value, Prospect prospect) {
    return static_cast<int>(value.result) - 1 == prospect.sign && value.plies == prospect.plies;
}

std::string reasonFor(const Cells& cells, char mover) {
    solver::Solver solver(positionOf(cells, mover).size);
    return choose(solver, positionOf(cells, mover), solver::Skill::Perfect).reason;
}

} // namespace

TEST_CASE(
    "The solver agrees with naive minimax and the assignment's opponent on every 3x3 position") {
    solver::Solver solver(3);
    Minimax naive;
    forEachPosition(3, [&](const Cells& cells, char mover) {
        CAPTURE(cells);
        REQUIRE(agree(solver.valueOf(positionOf(cells, mover)), naive.of(cells, mover)));
        // The opponent is always O, so X's positions are shown to it with the marks swapped.
        const auto moves = solver.movesIn(positionOf(cells, mover));
        char grid[3][3];
        for (int cell = 0; cell < 9; ++cell) {
            grid[cell / 3][cell % 3] = cells[cell] == '.' ? '.' : cells[cell] == mover ? 'O' : 'X';
        }
        if (!moves.empty()) {
            REQUIRE(best_cell(grid) == std::ranges::max_element(moves, {}, [](const auto& it) {
                                           return it.value.rank();
                                       })->cell);
        }
    });
}

TEST_CASE("The solver agrees with naive minimax on 4x4 samples at every depth") {
    std::mt19937 random(4);
    Minimax naive;
    int decided = 0;
    for (int marks = 0; marks <= 16; ++marks) {
        for (int sample = 0; sample < (marks == 6 ? 10 : 60); ++sample) {
            // Every other sample is a position that no game reaches, as a what-if edit can make.
            const bool edited = sample % 2 == 1 && marks > 6;
            Cells cells(16, '.');
            char mover = 'X';
            for (int made = 0; made < marks && winnerOf(cells) == '.';) {
                if (char& cell = cells[random() % 16]; cell == '.') {
                    cell = mover;
                    mover = (edited ? random() % 2 == 0 : mover == 'O') ? 'X' : 'O';
                    ++made;
                }
            }
            CAPTURE(cells, mover);
            const solver::Value value = solver::Solver(4).valueOf(positionOf(cells, mover));
            // Every position of five marks or fewer is known to be a draw.
            REQUIRE(agree(value, marks <= 5 ? Prospect{0, 16 - marks} : naive.of(cells, mover)));
            decided += value.result != solver::Result::Draw && value.plies > 2 ? 1 : 0;
        }
    }
    CHECK(decided > 10);
}

TEST_CASE("The census gives the known counts") {
    using Counts = std::vector<std::uint64_t>;
    const auto countsOf = [](const solver::Census& it) {
        return Counts{it.positions, it.classes, it.xWins, it.oWins, it.draws, it.games};
    };
    const auto small = *solver::takeCensus({3});
    CHECK(countsOf(small) == Counts{5478, 765, 626, 316, 16, 255'168});
    CHECK(small.byPly == Counts{1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78});
    const auto large = *solver::takeCensus({4});
    CHECK(countsOf(large) ==
          Counts{9'722'011, 1'217'977, 401'096, 252'940, 5356, 15'038'733'958'272});
    CHECK(large.byPly == Counts{1, 16, 240, 1680, 10920, 43680, 160160, 400400, 895950, 1433520,
                                1962576, 1962576, 1543080, 881760, 333792, 83440, 8220});

    std::uint64_t games = 0;
    for (int cell = 0; cell < 9; ++cell) {
        games += solver::takeCensus(Position{3}.after(cell))->games;
    }
    CHECK(games == 255'168);
    CHECK(!solver::takeCensus({4}, [](double done) { return done < 0.2; }));
}

TEST_CASE("The players say why they move, and the weaker one can be forked") {
    CHECK(reasonFor("O..XX....", 'O') == "blocks row 2");
    CHECK(reasonFor("OO.XX....", 'X') == "completes row 2");
    CHECK(reasonFor("XO..X...O", 'X') == "makes two threats");

    solver::Solver solver(3);
    Position position = Position{3}.after(0);
    while (!position.isOver()) {
        position = position.after(
            choose(solver, position,
                   position.toMove == Mark::X ? solver::Skill::Perfect : solver::Skill::WinOrBlock)
                .cell);
    }
    CHECK(position.lineOf(Mark::X) != nullptr);
    CHECK(betterThan(solver, Position{3}.after(0), 1) == 4);
    CHECK(!betterThan(solver, Position{3}.after(0), 4));
}

} // namespace glassbox::test
