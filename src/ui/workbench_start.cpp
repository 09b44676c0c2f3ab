// The part of Workbench that starts from the flags and the user's folders, and keeps those current.
#include "games/bad_input.h"
#include "games/words.h"
#include "lesson/files.h"
#include "ui/documents.h"
#include "ui/workbench.h"

#include <random>

namespace glassbox::ui {

std::uint32_t freshSeed() {
    return std::random_device{}() % 9999 + 1; // Short enough to read out to a class.
}

Workbench::Workbench(Host& host, Start start)
    : settings(Settings::from("")), host_(host), monitorScale_(start.monitorScale),
      confinement_(start.unconfined ? check::Confinement::None : check::Confinement::Bubblewrap) {
    bool firstStart = false;
    if (!start.configFolder.empty()) {
        settingsFile_ = start.configFolder / "imgui.ini";
        try {
            settings = Settings::from(readFile(settingsFile_, 1));
        } catch (const BadInput&) {
            firstStart = true;
        }
    }
    settings.zoom = start.zoom.value_or(settings.zoom);
    settings.dark = start.dark.value_or(settings.dark);
    if (!firstStart) { // A flag alone changes nothing for next time.
        keptSettings_ = settings;
    }
    if (!start.stateFolder.empty()) {
        recovery_.emplace(start.stateFolder / "unsaved");
    }

    for (games::GameId game : games::allGames) {
        const bool given = start.document && start.document->lesson.setup.game == game;
        tabs_.emplace_back(given ? *start.document : lesson::Document{{"", {game, start.seed}}});
    }
    const auto guessed = start.code ? check::guessGame(*start.code) : std::nullopt;
    select(start.document ? start.document->lesson.setup.game
                          : guessed.value_or(games::GameId::TicTacToe4));
    if (start.step) {
        tab().session.goToNode(tab().session.lesson().mainEnd);
        tab().goToStep(*start.step);
        showCode();
    }
    if (start.code) {
        check(*start.code);
        tab().marking->inspectFinding(start.finding);
    }
    followNote();
    greet(firstStart && !start.document && !start.code);
}

void Workbench::greet(bool firstStart) {
    if (recovery_ && !recovery_->orphans().empty()) {
        std::vector<std::string> tabs;
        for (const auto& it : recovery_->orphans()) {
            tabs.push_back(fmt::format("{}: {}, {}",
                                       games::gameOf(it.lesson.setup.game).info().title,
                                       counted(it.lesson.timeline.moveCount(), "move"),
                                       counted(it.lesson.notes.size(), "note")));
        }
        const auto restore = [](Workbench& it) {
            for (const auto& document : it.recovery_->orphans()) {
                it.select(document.lesson.setup.game);
                it.tab().open(document);
                it.recovery_->keep(it.tab().session);
            }
            it.recovery_->forgetOrphans();
        };
        ask(choiceDialog("Glassbox was closed with unsaved work", joined(tabs, "\n"),
                         {{"Restore it", restore},
                          {"Throw it away", [](Workbench& it) { it.recovery_->forgetOrphans(); }},
                          {"Ask me next time"}}));
    } else if (firstStart) {
        std::vector<Choice> choices{{"Just play"}};
        choices.insert(choices.end(), builtInLessonChoices().begin(), builtInLessonChoices().end());
        ask(choiceDialog("Welcome to Glassbox",
                         "Play a first-year C++ program and watch it run from the inside, or take "
                         "a short lesson.",
                         choices));
    }
}

void Workbench::keepOnDisk() {
    if (recovery_ && !quit_) {
        for (const Tab& it : tabs_) {
            recovery_->keep(it.session);
        }
    }
    Settings own = settings;
    own.layout.shown = ownPanes_.value_or(own.layout.shown);
    if (!settingsFile_.empty() && keptSettings_ != own && !ImGui::IsAnyMouseDown()) {
        keptSettings_ = own;
        std::filesystem::create_directories(settingsFile_.parent_path());
        writeFile(settingsFile_, own.text(), Durability::SurvivesKill);
    }
}

void Workbench::quit() {
    quit_ = true;
    if (recovery_) {
        recovery_->forgetOwn();
    }
}

} // namespace glassbox::ui
