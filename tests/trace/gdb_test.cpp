#include "support/catch.h"
#include "support/gdb.h"
#include "support/playing.h"

namespace glassbox::test {

TEST_CASE("A trace has the lines and the values that gdb sees") {
    using Case = std::pair<games::Setup, std::string>;
    const auto [setup, moves] =
        GENERATE(Case{{GameId::Rps}, "paper 7 raw:x rock scissors"},
                 Case{{GameId::Concentration}, "1 2 2 2 4 1 6 3 5"},
                 Case{{GameId::TicTacToe3, 1, games::Computer::Second}, "1,2 1,1 3,3 2,1 3,2"},
                 Case{{GameId::TicTacToe4}, "2,1 2,1 3,4"});
    CAPTURE(moves);
    const games::Playback playback = played(setup, moves);
    const trace::Trace& trace = playback.trace;
    std::string input;
    for (trace::StepId step : trace.inputs()) {
        input += trace.typedIn(step);
    }
    CHECK(compareWithGdb(trace, stepWithGdb(assignmentFolder(nameOf(setup.game)), input)) > 200);
}

} // namespace glassbox::test
