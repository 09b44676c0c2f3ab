#include "app/commands/request.h"
#include "base/bad_input.h"
#include "lesson/lesson_file.h"

namespace glassbox::app {
namespace {

lesson::Document fromFile(const Play& play) {
    if (play.game || play.moves || play.seed || play.computer) {
        throw BadInput(
            "Give a lesson file or --game, not both. Several moves go in one pair of quotes.");
    }
    lesson::Loaded loaded = lesson::readLesson(play.file);
    for (const auto& warning : loaded.warnings) {
        fmt::print(stderr, "glassbox: warning: {}\n", warning);
    }
    if (play.bug) {
        loaded.lesson.setup.bug = games::parseBug(loaded.lesson.setup.game, *play.bug);
    }
    return {std::move(loaded.lesson), std::filesystem::absolute(play.file), loaded.handWritten};
}

lesson::Document fromFlags(const Play& play, std::uint32_t defaultSeed) {
    if (!play.game) {
        throw BadInput("Name a lesson file, or a game with --game. See glassbox --help.");
    }
    const games::GameId game = games::parseGame(*play.game);
    const games::Setup setup{game, play.seed ? games::parseSeed(*play.seed) : defaultSeed,
                             games::parseComputer(game, play.computer.value_or("none")),
                             games::parseBug(game, play.bug.value_or("none"))};
    return {
        lesson::lessonOf(setup, games::parseMoves(games::gameOf(game), play.moves.value_or("")))};
}

} // namespace

lesson::Document load(const Play& play, std::uint32_t defaultSeed) {
    lesson::Document document = play.file.empty() ? fromFlags(play, defaultSeed) : fromFile(play);
    const auto moves = document.lesson.timeline.movesTo(document.lesson.mainEnd);
    const games::Playback playback = document.lesson.playMainLine();
    for (std::size_t move = 1; move <= playback.movesPlayed(); ++move) {
        if (playback.segments[move].refused) {
            fmt::print(stderr, "glassbox: warning: the program refused move {}, \"{}\".\n", move,
                       moves[move - 1].text);
        }
    }
    if (playback.movesPlayed() < moves.size()) {
        fmt::print(stderr, "glassbox: warning: the program stopped before move {}.\n",
                   playback.movesPlayed() + 1);
    }
    return document;
}

} // namespace glassbox::app
