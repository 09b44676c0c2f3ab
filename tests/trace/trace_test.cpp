#include "support/catch.h"
#include "support/playing.h"
#include "trace/bytes.h"
#include "trace/sentence.h"

#include <random>

namespace glassbox::test {
namespace {

using trace::Direction;
using trace::Stride;

trace::StepId stepSaying(const trace::Trace& trace, std::string_view sentence,
                         trace::StepId from = 0) {
    for (trace::StepId step = from; step <= trace.lastStep(); ++step) {
        if (trace::sentenceFor({trace, step}).find(sentence) != std::string::npos) {
            return step;
        }
    }
    throw std::runtime_error("no step says " + std::string(sentence));
}

} // namespace

TEST_CASE("Steps are told in a beginner's words") {
    const auto board = played({GameId::TicTacToe4}, "2,1 3,4");
    for (const char* sentence :
         {"`board.points[14]` was 0 and is now -1.",
          "`row < SIZE` is false (4 < 4), so the loop ends.",
          "`isEmpty` starts: `board` is a copy of `main`'s `board`, `x` is 2 and `y` is 1.",
          "`mark` starts: `board` is `main`'s `board` itself",
          "`board` now exists, but has no value yet."}) {
        CHECK_NOTHROW(stepSaying(board.trace, sentence));
    }
    CHECK_NOTHROW(stepSaying(played({GameId::Rps}, "paper").trace, "`isTie` returns false."));
}

TEST_CASE("Stepping goes into, over and out, in both directions") {
    const auto playback = played({GameId::TicTacToe4}, "2,1");
    const trace::Trace& trace = playback.trace;
    const auto call = stepSaying(trace, "`main` calls `mark`");
    const auto back = stepSaying(trace, "Back in `main`", call);
    CHECK(trace.functionOf(stepFrom(trace, call, Direction::Forward, Stride::Into)) == "mark");
    CHECK(stepFrom(trace, call, Direction::Forward, Stride::Over) == back);
    CHECK(stepFrom(trace, back, Direction::Back, Stride::Over) == call);
    CHECK(stepFrom(trace, call + 2, Direction::Forward, Stride::Out) == back);
    CHECK(stepFrom(trace, call + 2, Direction::Back, Stride::Out) == call);
    CHECK(stepFrom(trace, 0, Direction::Back, Stride::Into) == 0);

    const auto& helpers = games::gameOf(GameId::TicTacToe4).info().helpers;
    const auto printing = stepSaying(trace, "`main` calls `printBoard`", call);
    CHECK(trace.functionOf(stepFrom(trace, printing, Direction::Forward, Stride::Into, helpers)) ==
          "main");
    CHECK(stepFrom(trace, printing + 1, Direction::Forward, Stride::Into, helpers) == printing + 2);
}

TEST_CASE("A cell knows its writers and its original, and lines know how often they ran") {
    const auto playback = played({GameId::TicTacToe4}, "2,1");
    const trace::Trace& trace = playback.trace;
    const auto cell = games::gameOf(GameId::TicTacToe4).info().watches[0].cell(playback.end(), 1);
    CHECK(trace.writersOf(cell) == std::vector{stepSaying(trace, "`board.points[1]` is now 0"),
                                               stepSaying(trace, "`board.points[1]` was 0")});
    CHECK(trace.originalOf(trace.latest("winnerHelper", "board", trace.lastStep())->firstCell +
                           2) == cell);

    const auto adding = stepSaying(trace, "`sum` was");
    const trace::Site& site = trace.siteOf(adding);
    CHECK(runCounts(trace, site.file, playback.segments[1].first, trace.lastStep()).at(site.line) ==
          2 * 16);
    CHECK(nextVisit(trace, 0, Direction::Forward, {lineOf(trace, adding)}) == adding);
    CHECK(!nextVisit(trace, adding, Direction::Back, {lineOf(trace, adding)}));
}

TEST_CASE("Counts that follow a cursor back and forth are those of counting afresh") {
    const auto playback = played({GameId::TicTacToe4}, "2,1 3,4");
    const trace::Trace& trace = playback.trace;
    const trace::StepId first = playback.segments[1].first;
    const trace::Id file = trace.siteOf(stepSaying(trace, "`sum` was")).file;
    trace::RunCounter counter(trace, first);
    std::mt19937 random(1);
    for (int jump = 0; jump < 200; ++jump) {
        const auto last = static_cast<trace::StepId>(random() % (trace.lastStep() + 1));
        CHECK(counter.upTo(file, last) == runCounts(trace, file, first, last));
    }
}

TEST_CASE("A recording survives as bytes, and a damaged one is refused or harmless") {
    const auto playback = played({GameId::Concentration}, "1 2 3");
    const std::string bytes = bytesOf(playback.trace.recording());
    const trace::Trace copy(trace::recordingFrom(bytes));
    REQUIRE(isSound(copy.recording()));
    for (trace::StepId step = 0; step <= copy.lastStep(); ++step) {
        REQUIRE(trace::sentenceFor({copy, step}) == trace::sentenceFor({playback.trace, step}));
    }
    CHECK_THROWS(trace::recordingFrom(bytes.substr(0, bytes.size() / 2)));

    std::mt19937 random(1);
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        std::string damaged = bytes;
        damaged[random() % damaged.size()] = static_cast<char>(random());
        try {
            trace::Recording recording = trace::recordingFrom(damaged);
            if (!isSound(recording)) {
                throw std::runtime_error("unsound");
            }
            CHECK_THROWS(stepSaying(trace::Trace(std::move(recording)), "nothing says this"));
        } catch (const std::runtime_error&) {
            ++refused;
        }
    }
    CHECK(refused > 50);
}

TEST_CASE("A recording that names a type which it lacks is refused") {
    trace::Recording recording = played({GameId::Rps}, "1").trace.recording();
    trace::Listing& listing = recording.listing;
    const auto missing = static_cast<trace::Id>(listing.types.size());
    SECTION("for a variable") {
        listing.variables.at(0).type = missing;
    }
    SECTION("for a field of what is no struct") {
        listing.types.at(0).fields.push_back({"stray", missing});
    }
    CHECK(!isSound(recording));
}

TEST_CASE("A damaged call that ends before its own return does not stall the search for leaks") {
    const trace::Recording recording{
        .listing = {.files = {{"a.cpp", ""}},
                    .functions = {{"main", 0}},
                    .sites = {{.kind = trace::SiteKind::Return, .file = 0}},
                    .variables = {{.storage = trace::Storage::New}},
                    .types = {{trace::Kind::Signed}}},
        .steps = {{0, 0}, {0, 1}, {0, 0}},
        .frames = {{0, trace::none, 0, 2}, {.function = 0, .caller = 0, .first = 1, .last = 0}},
        .objects = {{.variable = 0, .type = 0, .born = 1}},
        .cellCount = 1,
        .showsLeaks = true};
    REQUIRE(isSound(recording));
    const trace::Trace trace(recording);
    CHECK(trace.lostAt(trace.object(0)) == 1);
}

TEST_CASE("A damaged flag is read as true") {
    trace::Listing listing;
    listing.sites.resize(3);
    std::string bytes = bytesOf(listing);
    listing.sites[0].opaque = true;
    *std::ranges::mismatch(bytes, bytesOf(listing)).in1 = '\x90';
    CHECK(bytesOf(trace::listingFrom(bytes)) == bytesOf(listing));
}

} // namespace glassbox::test
