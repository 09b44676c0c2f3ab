#include "bench/bench.h"
#include "lesson/lesson_file.h"
#include "solver/census.h"
#include "solver/search.h"
#include "support/gdb.h"
#include "support/oracle.h"
#include "support/playing.h"
#include "trace/sentence.h"

#include <fmt/core.h>
#include <malloc.h>
#include <random>
#include <set>

namespace glassbox::bench {
namespace {

using games::GameId;

const std::string fullBoard = "1,1 2,1 3,1 4,1 1,2 2,2 3,2 4,2 2,3 1,3 4,3 3,3 2,4 1,4 4,4 3,4";

void measureMoves() {
    const auto measure = [](const std::string& what, const games::Setup& setup,
                            const std::string& text, const char* target) {
        const auto moves = test::movesOf(setup.game, text);
        report(what, inMilliseconds(median(101, [&] { games::play(setup, moves); })), target);
    };
    measure("Rock Paper Scissors, round 20", {GameId::Rps}, test::repeated("1 2 ", 10), "1 ms");
    measure("Concentration, card 12", {GameId::Concentration}, "1 2 3 4 5 6 1 6 2 4 3 5", "1 ms");
    measure("4x4, the 16th move", {GameId::TicTacToe4}, fullBoard, "1 ms");
    measure("3x3, the last move against the opponent, which began",
            {GameId::TicTacToe3, 1, games::Computer::First}, "2,2 1,3 2,1 3,2", "10 ms");
}

void measureStepping() {
    const auto moves = test::movesOf(GameId::TicTacToe4, "2,1 3,4 1,1");
    const double steps = games::play({GameId::TicTacToe4}, moves).trace.lastStep() + 1;
    const double ours = median(101, [&] { games::play({GameId::TicTacToe4}, moves); }) / steps;
    const test::GdbRun gdb =
        test::stepWithGdb(test::assignmentFolder("tictactoe4"), "2 1\n3 4\n1 1\n");
    const double theirs = 1000 * gdb.seconds / static_cast<double>(gdb.stops.size());
    report("Recording a step", fmt::format("{:.0f} ns", ours * 1e6));
    report("gdb stepping the same game and reading all frames", inMilliseconds(theirs));
    report("  ratio", fmt::format("{:.0f}x", theirs / ours), "2000x");

    lesson::Session session(test::documentOf({GameId::Rps}, test::repeated("1 2 ", 1000)));
    const trace::StepId last = session.cursor().step();
    std::mt19937 random(1);
    std::vector<double> jumps(2000);
    for (double& jump : jumps) {
        jump = milliseconds([&] {
            session.goToStep(static_cast<trace::StepId>(random() % last));
            session.game().status(session.moment());
            trace::sentenceFor(session.moment());
        });
    }
    report("A jump in 2,000 rounds, with score and sentence, p99",
           inMilliseconds(percentile(jumps, 0.99)), "1 ms");
    report("Memory for a step of those rounds",
           fmt::format("{} bytes", session.moment().trace.bytes() / last), "200 bytes");
}

void measureSolver() {
    // The search only shrinks with more marks, so all classes up to four, and samples beyond.
    std::vector<solver::Position> positions{{4}};
    std::set<solver::Key> seen;
    std::mt19937 random(1);
    const solver::Symmetries symmetries(4);
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const solver::Position position = positions[i];
        for (int cell : solver::cellsIn(position.isOver() ? 0 : position.empty())) {
            const solver::Position next = position.after(cell);
            const int left = std::popcount(position.empty());
            if ((left > 12 || random() % left == 0) &&
                seen.insert(symmetries.of(next.x | next.o << 16).least()).second) {
                positions.push_back(next);
            }
        }
    }
    double worst = 0;
    for (const solver::Position& position : positions) {
        worst = std::max(worst, median(3, [&] { solver::Solver(4).movesIn(position); }));
    }
    report(fmt::format("All moves valued from cold, worst of {} positions", positions.size()),
           inMilliseconds(worst), "16 ms");

    solver::Census census;
    test::PlainCensus plain;
    const double ours = median(3, [&] { census = *solver::takeCensus({4}); });
    const double theirs = median(3, [&] { plain = test::plainCensus(); });
    report(fmt::format("Census of {} positions", census.positions),
           fmt::format("{:.0f} ms, {} MB", ours, census.peakBytes / 1'000'000));
    report(fmt::format("Memoised minimax over {} positions", plain.positions),
           fmt::format("{:.0f} ms, {} MB", theirs, plain.bytes / 1'000'000));
    report("  ratio", fmt::format("{:.1f}x", theirs / ours), "5x");
}

/// Opening a lesson and writing it out again, at one size and at ten times that.
void compareSizes(const std::string& what, const std::function<std::string(int)>& lessonOfSize) {
    std::array<double, 2> times{};
    std::array<double, 2> bytes{};
    for (int large = 0; large < 2; ++large) {
        const std::string text = "game = 'rps'\n" + lessonOfSize(large == 0 ? 200 : 2000);
        times.at(large) = median(5, [&] {
            const auto inUse = [] {
                return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
            };
            const double before = inUse();
            const lesson::Session session({lesson::parseLesson(text, "bench").lesson});
            bytes.at(large) = inUse() - before;
            textOf(session.lesson());
        });
    }
    report(fmt::format("From 200 to 2,000 {} ({:.0f} ms)", what, times[1]),
           fmt::format("time {:.1f}x, memory {:.1f}x", times[1] / times[0], bytes[1] / bytes[0]),
           "12x");
}

void measureGrowth() {
    compareSizes("moves", [](int size) { return "moves = '" + test::repeated("1 ", size) + "'"; });
    compareSizes("branches", [](int size) {
        std::string text = "moves = '1 2 3'\n";
        for (int i = 0; i < size; ++i) {
            text += fmt::format("[[branch]]\nafter = 3\nmoves = '{} 1 2'\n", i + 4);
        }
        return text;
    });
    compareSizes("notes", [](int size) {
        return "moves = '1 2 3'\n" +
               test::repeated("[[note]]\nmove = 2\nin = 'isTie'\ntext = 'Look.'\n", size);
    });
}

const Section moving("moves", measureMoves);
const Section stepping("stepping", measureStepping);
const Section solving("solver", measureSolver);
const Section growth("growth", measureGrowth);

} // namespace
} // namespace glassbox::bench
