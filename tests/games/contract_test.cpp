// What holds for every game.
#include "base/bad_input.h"
#include "support/catch.h"
#include "support/gdb.h"
#include "support/playing.h"
#include "trace/sentence.h"

#include <random>

namespace glassbox::test {

TEST_CASE("Every game takes its legal moves, refuses others, and only ever adds steps") {
    const GameId id = GENERATE(from_range(games::allGames));
    const games::Game& game = games::gameOf(id);
    std::mt19937 random(7);
    for (std::uint32_t seed = 1; seed <= 8; ++seed) {
        CAPTURE(nameOf(id), seed);
        std::vector<games::Move> moves;
        games::Playback before = games::play({id, seed}, moves);
        while (game.outcome(before.end()) == games::Outcome::Playing && moves.size() < 30) {
            const auto legal = game.legalMoves(before.end());
            REQUIRE(!legal.empty());
            const bool nonsense = random() % 4 == 0;
            moves.push_back(nonsense ? games::parseMove(game, "raw:abc")
                                     : legal[random() % legal.size()]);
            REQUIRE(games::parseMove(game, moves.back().text).typed == moves.back().typed);
            REQUIRE(games::moveTyping(game, moves.back().typed) == moves.back());

            games::Playback after = games::play({id, seed}, moves);
            REQUIRE(after.movesPlayed() == moves.size());
            REQUIRE(after.segments.back().refused == nonsense);
            REQUIRE(after.segments.back().first == before.trace.lastStep() + 1);
            REQUIRE(game.stateAsJson(after.after(moves.size() - 1)) ==
                    game.stateAsJson(before.end()));
            REQUIRE((game.stateAsJson(after.end()) == game.stateAsJson(before.end())) == nonsense);
            before = std::move(after);
        }
        for (trace::StepId step = 0; step <= before.trace.lastStep(); step += 1 + step / 200) {
            trace::Moment moment{before.trace, step};
            moment.secrets = game.secrets(moment);
            const games::Picture picture = game.picture(moment);
            REQUIRE(picture.cells.size() == picture.rows.size() * picture.columns.size());
            REQUIRE(trace::sentenceFor(moment).ends_with('.'));
        }
        if (game.outcome(before.end()) != games::Outcome::Playing) {
            CHECK(game.legalMoves(before.end()).empty());
            moves.push_back(moves[0]);
            CHECK_THROWS_WITH(lesson::lessonOf({id, seed}, moves), contains("after the end"));
        }
    }
}

TEST_CASE("The instrumented and the plain program print the same on random input") {
    const GameId id = GENERATE(from_range(games::allGames));
    const ScratchFolder folder;
    const std::string plain = buildPlain(assignmentFolder(nameOf(id)), folder.path());
    const std::vector<std::string> oddities{"p",   "P", "",    "abc",           " 2 ",
                                            "1\r", "9", "1,1", "99999999999 1", "-1"};
    std::mt19937 random(3);
    for (int round = 0; round < 25; ++round) {
        std::vector<std::string> lines;
        std::string input;
        while (lines.size() < 80) {
            const auto number = [&] { return std::to_string(random() % 6 + 1); };
            const auto kind = random() % 3;
            lines.push_back(kind == 0   ? oddities[random() % oddities.size()]
                            : kind == 1 ? number()
                                        : number() + " " + number());
            input += lines.back() + "\n";
        }
        std::size_t next = 0;
        const auto type = [&](trace::Pause&) {
            return next < lines.size() ? std::optional(lines[next++]) : std::nullopt;
        };
        const trace::Trace trace(record(games::programOf({id}), {.type = type, .inputEnds = true}));
        std::string printed;
        for (trace::StepId step = 0; step <= trace.lastStep(); ++step) {
            printed += trace.printedBy(step);
        }
        REQUIRE(printed == execute({plain}, input).out);
    }
}

} // namespace glassbox::test
