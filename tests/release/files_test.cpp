// Files that the released window wrote.
#include "games/words.h"
#include "lesson/lesson_file.h"
#include "lesson/recovery.h"
#include "support/catch.h"
#include "support/shell.h"
#include "ui/state/settings.h"

#include <fmt/core.h>

namespace glassbox::test {
namespace {

using Facts = std::vector<std::string>;

/// All that the lesson holds: its setup, each named line and each note.
Facts factsOf(const lesson::Lesson& it) {
    const auto movesTo = [&](lesson::NodeId node) {
        std::vector<std::string> words;
        for (const games::Move& move : it.timeline.movesTo(node)) {
            words.push_back(move.text);
        }
        return joined(words, " ");
    };
    Facts facts{fmt::format("{}|{}|{}|{}|{}|{}", it.title, nameOf(it.setup.game), it.setup.seed,
                            nameOf(it.setup.computer), it.setup.bug, it.outlastsGame),
                movesTo(it.mainEnd)};
    for (const auto& [end, name] : it.branchNames) {
        facts.push_back(name + "|" + movesTo(end));
    }
    for (const lesson::Note& note : it.notes) {
        constexpr std::array kinds{"end", "in", "returns", "write", "test"};
        facts.push_back(fmt::format(
            "{}|{} {} {}|{}|{}|{}|{}|{}", movesTo(note.node),
            kinds.at(static_cast<std::size_t>(note.anchor.kind)), note.anchor.name, note.anchor.nth,
            note.ask ? lesson::askNames.at(static_cast<std::size_t>(*note.ask)) : "-",
            joined(note.panes, " "), note.lineByLine, note.bug.value_or("-"), note.text));
    }
    return facts;
}

Facts storedFacts(const std::string& game) {
    const auto loaded =
        lesson::readLesson(projectFile("tests/release/stored/lessons/" + game + ".toml"));
    CHECK(loaded.warnings.empty());
    CHECK_FALSE(loaded.handWritten);
    return factsOf(loaded.lesson);
}

const std::string mainLine = R"(2,1 2,1 raw:"a b" 3,4 set:curr_player=-1)";
const Facts everyKey{"Leçon \"4×4\": урок|tictactoe4|4294967295|none|forgotten-diagonal|true",
                     mainLine,
                     "Corner é|2,1 set:points[0]=-1 4,4",
                     "twig|2,1 set:points[0]=-1 3,3",
                     std::string("2,1 2,1 raw:\"a b\" 3,4|in mark 1|element|game arrays code stack "
                                 "console rolls analysis|") +
                         "true|-|Two\n\tlines, `code`, \\ and “語” #1",
                     "2,1 set:points[0]=-1 3,3|write points[10] 1|value||false||b",
                     "2,1|test winnerHelper 2|condition||false|mark-by-value|c",
                     "2,1|returns winner 1|return||false|-|d",
                     mainLine + "|end  1|-||false|-|typed"};

} // namespace

TEST_CASE("The release's lessons open whole") {
    CHECK(storedFacts("tictactoe4") == everyKey);
    CHECK(storedFacts("tictactoe3") ==
          Facts{"|tictactoe3|1|second||false", "2,2 set:tictactoe[0][2]=X",
                "2,2 set:tictactoe[0][2]=X|end  1|-||false|-|typed\n"});
    CHECK(storedFacts("rps") == Facts{"|rps|7|none||false", "rock roll:2=5 scissors",
                                      "rock roll:2=5 scissors|end  1|-||false|-|typed"});
    CHECK(storedFacts("concentration") ==
          Facts{"|concentration|3|none|attempts-by-value|false", "1 2 set:cards[0]=B,cards[2]=C",
                "1 2 set:cards[0]=B,cards[2]=C|end  1|-||false|-|typed"});
}

TEST_CASE("What a killed release left behind is recovered whole") {
    const ScratchFolder folder;
    std::filesystem::copy(projectFile("tests/release/stored/unsaved"), folder.path(),
                          std::filesystem::copy_options::recursive);
    const lesson::Recovery recovery(folder.path());
    const auto& documents = recovery.orphans();
    REQUIRE(documents.size() == 2);
    CHECK(factsOf(documents[0].lesson) == Facts{"|rps|8807|none||false", "rock paper"});
    CHECK(documents[0].path.empty());
    Facts playedOn = everyKey;
    playedOn[1] += " 1,3";
    CHECK(factsOf(documents[1].lesson) == playedOn);
    CHECK(documents[1].path == "/tmp/lessons/tictactoe4.toml");
    CHECK((documents[0].unsaved && documents[1].unsaved));
}

TEST_CASE("The release's settings open whole") {
    const auto settings =
        ui::Settings::from(contentsOf(projectFile("tests/release/stored/imgui.ini")));
    CHECK(settings.layout.shown == std::set{ui::Pane::Game, ui::Pane::Arrays});
    CHECK(settings.layout.arraysHeight == 0.28F);
    CHECK(settings.layout.codeWidth == 0.68F);
    CHECK(settings.layout.sideWidth == 0.3F);
    CHECK(settings.layout.tabsHeight == 0.4F);
    CHECK(settings.dark);
    CHECK(settings.zoom == 1.25F);
    CHECK(settings.monitor == 0);
    CHECK(settings.recent == Facts{"/tmp/lessons/tictactoe4.toml", "/tmp/lessons/tictactoe3.toml",
                                   "/tmp/lessons/concentration.toml", "/tmp/lessons/rps.toml"});
}

} // namespace glassbox::test
