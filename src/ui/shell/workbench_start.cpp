// The part of Workbench that starts from the flags and the user's folders, and keeps those current.
#include "base/bad_input.h"
#include "base/files.h"
#include "ui/shell/workbench.h"
#include "ui/state/documents.h"
#include "ui/state/restoring.h"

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
        tabs_.emplace_back(std::string(nameOf(game)),
                           given ? *start.document : lesson::Document{{"", {game, start.seed}}});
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
    const bool offered = recovery_ && offerToRestore(*this, *recovery_);
    if (firstStart && !offered) {
        std::vector<Choice> choices{{"Just play"}};
        choices.insert(choices.end(), builtInLessonChoices().begin(), builtInLessonChoices().end());
        ask(choiceDialog("Welcome to Glassbox",
                         "Play a first-year C++ program and watch it run from the inside, or take "
                         "a short lesson.",
                         choices));
    }
}

bool Workbench::keepUnsavedWork() {
    if (!recovery_ || quit_) {
        return false;
    }
    const auto draft = dialog_ ? dialog_->draft() : std::nullopt;
    std::string failure;
    for (const Tab& it : tabs_) {
        try {
            draft&&& it == tab_ ? recovery_->keep(it.recoveryKey, it.session.documentWith(*draft))
                                : recovery_->keep(it.recoveryKey, it.session);
        } catch (const std::runtime_error& error) {
            failure = error.what();
        }
    }
    if (std::exchange(recoveryFails_, !failure.empty()) == !failure.empty()) {
        return false;
    }
    message_ = recoveryFails_ ? Message{"Unsaved work would not survive a crash, so save it with "
                                        "`Ctrl+S`. Glassbox keeps trying. " +
                                            failure,
                                        true}
                              : Message{"Unsaved work is safe from a crash again."};
    settling_ = true;
    return true;
}

void Workbench::keepSettings() {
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
