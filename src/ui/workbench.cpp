#include "ui/workbench.h"

#include "games/bad_input.h"
#include "games/words.h"
#include "lesson/files.h"
#include "ui/chrome.h"
#include "ui/commands.h"
#include "ui/documents.h"
#include "ui/panes/panes.h"
#include "ui/widgets/cells.h"

#include <random>

namespace glassbox::ui {
namespace {

constexpr double secondsBetweenLooksAtFiles = 0.5;

} // namespace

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

bool Workbench::prepare() {
    return look_.update(settings.dark, settings.zoom * monitorScale_);
}

void Workbench::draw(std::vector<Action>& actions) {
    if (std::ranges::none_of(allPanes(), [&](const PaneInfo& it) { return shows(it.pane); })) {
        show(Pane::Game);
    }
    PaneState& panes = tab().panes;
    panes.hovered = std::exchange(panes.nowHovered, {});
    const Context context(*this, tab(), actions);
    Rect area{{0, 0}, ImGui::GetIO().DisplaySize};
    drawMenus(context, area);
    area = {area.min + ImVec2(zoomed(6), zoomed(2)), area.max - ImVec2(zoomed(6), zoomed(6))};
    // In a small window, a lesson's note has the place of the tabs and the moves.
    const bool lean =
        area.height() < zoomed(600) && context.session.shownNote() && tab().inspection() == nullptr;
    if (!lean) {
        drawTabs(context, area);
        drawTimeline(context, area);
        area.cutBottom(zoomed(4));
    }
    drawNote(context, area);
    if (shows(Pane::Code) || shows(Pane::Stack) || context.moment.step != context.segment.last ||
        context.trace.recording().ending == trace::Ending::OutOfBounds) {
        drawStepper(context, area);
    }
    drawMessage(context, area);
    paneAreas_ = drawPanes(context, area);

    const Sheet popups("popups", {}, false, ImGuiWindowFlags_NoInputs);
    drawCellMenu(context);
    if (dialog_) {
        dialog_->show(context);
    } else if (ImGui::BeginPopupModal("dialog")) {
        ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
}

void Workbench::frame() {
    const ImGuiIO& io = ImGui::GetIO();
    const bool typing = io.WantTextInput;
    std::vector<Action> actions;
    ImGui::NewFrame();
    const bool pointerMoved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
    look_.mutesTips =
        ImGui::IsAnyMouseDown() || !events_.keys.empty() || (look_.mutesTips && !pointerMoved);
    draw(actions);
    settling_ = !actions.empty() || !events_.keys.empty() || pointerMoved || io.MouseWheel != 0 ||
                ImGui::IsAnyMouseDown() || look_.lacksLetters() || picture_;
    ImGui::Render();

    for (const Action& action : actions) {
        message_ = {};
        attempt([&] { action(*this); });
    }
    const Events events = std::exchange(events_, {});
    for (const std::string& key : events.keys) {
        // A text field has the keys, except those that it has no use for.
        if (dialog_ || !typing || key.starts_with("Page") || (key.size() > 1 && key[0] == 'F')) {
            attempt([&] { press(key); });
        }
    }
    if (!events.dropped.empty() && !dialog_) {
        attempt([&] { openPaths(*this, events.dropped); });
    }
    if (events.closing) {
        attempt([&] { askToQuit(*this); });
    }
    for (Tab& it : tabs_) {
        attempt([&] { collectJobs(it); });
    }
    autoplay();
    followNote();
    attempt([&] { keepOnDisk(); });
    const lesson::Document& document = tab().session.document();
    host_.setTitle(document.path.empty()
                       ? "Glassbox"
                       : fmt::format("{}{} - Glassbox", document.unsaved ? "*" : "",
                                     document.path.filename().string()));
}

void Workbench::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::runtime_error& error) { // BadInput, or a file system's refusal.
        message_ = {error.what(), true};
        settling_ = true;
    }
}

void Workbench::press(const std::string& key) {
    if (dialog_) {
        return dialog_->press(*this, key);
    }
    message_ = {};
    const auto digit = integerIn(key);
    if (!digit) {
        tab().typed.clear();
    }
    if (const Command* command = commandForKey(key)) {
        if (command->isEnabled(*this)) {
            command->action(*this);
        }
    } else if (const auto& open = tab().session.question(); digit && tab().session.hidesFuture()) {
        if (*digit >= 1 && *digit <= std::ssize(open->question.choices)) {
            tab().session.answer(*digit - 1);
        }
    } else if (key.size() == 1) {
        tab().type(key[0]);
    }
}

void Workbench::collectJobs(Tab& it) {
    if (auto runs = it.panes.chance.rolling.take()) {
        it.panes.chance.runs = std::move(*runs);
        it.panes.chance.isNew = true;
        settling_ = true;
    }
    if (auto census = it.panes.analysis.counting.take()) {
        it.panes.analysis.census = std::move(*census);
        settling_ = true;
    }
    if (!it.marking) {
        return;
    }
    const bool wasInspecting = it.inspection() != nullptr;
    const bool wasBusy = it.marking->isBusy();
    if (it.marking->hasChanged()) {
        it.marking->checkAgain();
    }
    it.marking->update();
    settling_ = settling_ || wasBusy != it.marking->isBusy();
    if (!wasInspecting && it.inspection() != nullptr) {
        showCode();
    }
}

void Workbench::setAutoplaying(bool on) {
    nextAutoStep_ = on ? std::optional(Clock::now()) : std::nullopt;
    if (on) {
        showCode();
    }
    if (on && tab().moment().step == tab().moment().trace.lastStep()) {
        tab().goToStep(tab().segment().first);
    }
}

void Workbench::autoplay() {
    if (!nextAutoStep_ || Clock::now() < *nextAutoStep_) {
        return;
    }
    nextAutoStep_ = Clock::now() + std::chrono::milliseconds(1000 / stepsPerSecond);
    if (dialog_ || tab().session.hidesFuture()) {
        return nextAutoStep_.reset();
    }
    tab().stepBy(trace::Direction::Forward, trace::Stride::Into, entersHelpers);
    settling_ = true;
    const trace::Moment now = tab().moment();
    if (now.step == tab().segment().last ||
        tab().panes.breakpoints.contains(lineOf(now.trace, now.step))) {
        nextAutoStep_.reset();
    }
}

/// A note that is new on the screen may choose the panes.
void Workbench::followNote() {
    const lesson::Session& session = tab().session;
    if (ownPanes_ && session.lesson().notes.empty()) {
        settings.layout.shown = *std::exchange(ownPanes_, {});
    }
    const decltype(followedNote_) now{tab_, session.shownNote(), session.revision()};
    if (std::exchange(followedNote_, now) == now || !session.shownNote()) {
        return;
    }
    // One that names none keeps those of the note before it, whichever way the clicker came.
    const auto& notes = session.lesson().notes;
    const auto chooser = std::find_if(notes.rend() - *session.shownNote() - 1, notes.rend(),
                                      [](const auto& it) { return !it.panes.empty(); });
    if (chooser != notes.rend()) {
        ownPanes_ = ownPanes_.value_or(settings.layout.shown);
        settings.layout.shown.clear();
        for (auto name = chooser->panes.rbegin(); name != chooser->panes.rend(); ++name) {
            show(*paneNamed(*name));
        }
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

std::optional<double> Workbench::secondsToSleep() const {
    if (nextAutoStep_) {
        return std::max(0.001,
                        std::chrono::duration<double>(*nextAutoStep_ - Clock::now()).count());
    }
    const bool watching =
        std::ranges::any_of(tabs_, [](const Tab& it) { return it.marking.has_value(); });
    return watching ? std::optional(secondsBetweenLooksAtFiles) : std::nullopt;
}

bool Workbench::isDue() {
    return autoplaying() || std::ranges::any_of(tabs_, [](Tab& it) {
               return it.marking && it.marking->hasChanged();
           });
}

bool Workbench::isBusy() const {
    return std::ranges::any_of(tabs_, [](const Tab& it) {
        return it.panes.chance.rolling.isRunning() || it.panes.analysis.counting.isRunning() ||
               (it.marking && it.marking->isBusy());
    });
}

void Workbench::restart(const games::Setup& setup) {
    openDocument(*this, {{"", setup}});
}

void Workbench::check(const check::Submission& submission) {
    tab().marking.emplace(host_, tab().session.game().info().id, submission, confinement_);
    show(Pane::Findings);
}

bool Workbench::shows(Pane pane) const {
    return (settings.layout.shown.contains(pane) || maximised == pane) && appliesTo(pane, tab());
}

Pane Workbench::frontOf(const std::vector<Pane>& panes) const {
    const auto latest =
        std::find_first_of(paneOrder_.rbegin(), paneOrder_.rend(), panes.begin(), panes.end());
    return latest == paneOrder_.rend() ? panes.front() : *latest;
}

void Workbench::show(Pane pane) {
    settings.layout.shown.insert(pane);
    std::erase(paneOrder_, pane);
    paneOrder_.push_back(pane);
    maximised.reset();
}

void Workbench::toggle(Pane pane) {
    if (!paneAreas_.contains(pane)) {
        return show(pane);
    }
    settings.layout.shown.erase(pane);
    maximised.reset();
}

void Workbench::showCode() {
    if (!shows(Pane::Code) && !shows(Pane::Stack) && !maximised) {
        show(Pane::Stack);
        show(Pane::Code);
    }
}

void Workbench::setFullScreen(bool on) {
    fullScreen_ = on;
    host_.setFullScreen(on ? std::optional(settings.monitor) : std::nullopt);
}

void Workbench::takePicture(const std::filesystem::path& path, std::optional<Pane> pane) {
    picture_ = {path, pane, 3}; // The dialog has to go first.
}

void Workbench::capturePicture(const std::function<std::string(const Rect&)>& pngOf) {
    if (!picture_ || picture_->framesToWait-- > 0) {
        return;
    }
    const Picture picture = *std::exchange(picture_, {});
    const bool ofPane = picture.pane && paneAreas_.contains(*picture.pane);
    attempt([&] {
        writeFile(picture.path, pngOf(ofPane ? paneAreas_[*picture.pane]
                                             : Rect{{0, 0}, ImGui::GetIO().DisplaySize}));
        say("Saved " + picture.path.string());
    });
}

void Workbench::quit() {
    quit_ = true;
    if (recovery_) {
        recovery_->forgetOwn();
    }
}

} // namespace glassbox::ui
