// A user's program, written against the released headers of solver.
#include "release/layout.h"
#include "solver/census.h"
#include "solver/players.h"
#include "solver/position.h"
#include "solver/search.h"
#include "solver/symmetry.h"
#include "support/catch.h"

namespace glassbox::test {

TEST_CASE("The structs and enums of solver are as released") {
    using namespace solver;
    CHECK(beginsWith(&Line::cells, &Line::name));
    CHECK(beginsWith(&Position::size, &Position::x, &Position::o, &Position::toMove));
    CHECK(beginsWith(&Value::result, &Value::plies));
    CHECK(beginsWith(&ValuedMove::cell, &ValuedMove::value));
    CHECK(beginsWith(&Choice::cell, &Choice::reason));
    CHECK(beginsWith(&Images::keys));
    CHECK(beginsWith(&Census::positions, &Census::byPly, &Census::xWins, &Census::oWins,
                     &Census::draws, &Census::classes, &Census::games, &Census::peakBytes));
    CHECK(countFrom(0, {Mark::X, Mark::O}));
    CHECK(countFrom(0, {Result::Loss, Result::Draw, Result::Win}));
    CHECK(countFrom(0, {Skill::Perfect, Skill::WinOrBlock}));
}

TEST_CASE("A user's program solves and counts positions") {
    using namespace solver;
    const Position position{3, bit(0) | bit(1), bit(3) | bit(4), Mark::X};
    CHECK(position.cellCount() == 9);
    CHECK(cellsIn(position.empty()) == std::vector{2, 5, 6, 7, 8});
    CHECK(position.held(other(Mark::X)) == Cells{0b11000});
    CHECK(nameOf(*position.at(3)) == std::string("O"));
    CHECK(position.threats(Mark::O) == bit(5));
    CHECK(position.openLines(2, Mark::X) == 2);
    CHECK(position.after(2).lineOf(Mark::X)->name == "row 1");
    CHECK(position.after(2).isOver());
    CHECK(position != Position{});
    CHECK(linesOf(4).size() == 10);

    Solver search(3);
    CHECK(search.valueOf(position) == Value{Result::Win, 1});
    CHECK(Value{Result::Win, 1}.rank() > Value{Result::Win, 3}.rank());
    CHECK(nameOf(search.movesIn(position).back().value.result) == std::string("loss"));
    CHECK(choose(search, position, Skill::Perfect).cell == 2);
    CHECK(betterThan(search, position, 8) == 2);

    const Symmetries symmetries(3);
    CHECK(symmetries.of(Key{bit(8)}).least() == bit(0));
    CHECK(symmetries.with(Images{}, 7).least() == bit(1));
    CHECK(symmetries.fixing(bit(0)).of(bit(8)).least() == bit(8));

    const Progress goOn = [](double) { return true; };
    CHECK(takeCensus(Position{}, goOn)->games == 255'168);
    CHECK(takeCensus(Position{})->positions == 5478);
}

} // namespace glassbox::test
