#include "app/commands/json.h"
#include "app/commands/request.h"
#include "base/words.h"
#include "games/chance.h"
#include "report/feedback.h"
#include "trace/sentence.h"

namespace glassbox::app {
namespace {

void printReplayJson(const lesson::Lesson& lesson, const games::Playback& playback) {
    const games::Game& game = games::gameOf(lesson.setup.game);
    Json moves = Json::array();
    Json refused = Json::array();
    Json rolls = Json::array();
    for (const games::Move& move : lesson.timeline.movesTo(lesson.mainEnd)) {
        moves.push_back(move.text);
        if (moves.size() <= playback.movesPlayed() && playback.segments[moves.size()].refused) {
            refused.push_back(moves.size());
        }
    }
    for (const trace::Roll& roll : playback.trace.rolls()) {
        rolls.push_back(roll.raw);
    }
    printJson({{"game", nameOf(lesson.setup.game)},
               {"seed", lesson.setup.seed},
               {"moves", moves},
               {"refused", refused},
               {"outcome", nameOf(game.outcome(playback.end()))},
               {"rolls", rolls},
               {"console", playback.trace.recording().console},
               {"state", Json::parse(game.stateAsJson(playback.end()))}});
}

void printReplay(const lesson::Lesson& lesson, const games::Playback& playback) {
    const games::Game& game = games::gameOf(lesson.setup.game);
    const trace::Moment end = playback.end();
    fmt::print("{}, seed {}, after {}\n\n{}\n{}\n", game.info().title, lesson.setup.seed,
               counted(playback.movesPlayed(), "move"), report::drawn(game.picture(end)),
               game.status(end));
    if (playback.trace.recording().ending == trace::Ending::OutOfBounds) {
        fmt::print("{}\n", trace::sentenceFor(end));
    }
    fmt::print("\n");
    for (const games::Watch& watch : game.info().watches) {
        std::vector<std::string> values;
        for (trace::Id element = 0; element < watch.size(); ++element) {
            const trace::CellId cell = watch.cell(end, element);
            values.push_back(cell == trace::none ? "?" : end.showCell(cell));
        }
        fmt::print("{} = {}\n", watch.name,
                   watch.size() == 1 ? values[0] : "{" + joined(values, ", ") + "}");
    }
    fmt::print("{}", playback.trace.rolls().empty() ? "" : "\nRolls\n");
    for (const trace::Roll& roll : playback.trace.rolls()) {
        const games::RollStory story = games::storyOf(*game.info().dice, playback.trace, roll);
        fmt::print("  {} → {} → {} → {}, in {}\n", roll.raw, game.info().dice->arithmetic,
                   story.result, story.meaning, story.function);
    }
    fmt::print("\nConsole\n  {}\n",
               joined(split(playback.trace.recording().console, '\n'), "\n  "));
}

} // namespace

int replay(const Play& play, bool json) {
    const lesson::Lesson lesson = load(play).lesson;
    (json ? printReplayJson : printReplay)(lesson, lesson.playMainLine());
    return 0;
}

} // namespace glassbox::app
