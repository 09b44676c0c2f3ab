#include "ui/shell/workbench.h"

#include "base/files.h"
#include "base/words.h"
#include "ui/imgui_versions.h"
#include "ui/panes/panes.h"
#include "ui/shell/chrome.h"
#include "ui/state/commands.h"
#include "ui/state/documents.h"
#include "ui/widgets/cells.h"
#include "ui/widgets/controls.h"

#include <fmt/core.h>

namespace glassbox::ui {
namespace {

constexpr std::chrono::milliseconds betweenLooksAtFiles{500};

} // namespace

bool Workbench::prepare() {
    return look_.update(settings.dark, settings.zoom * monitorScale_);
}

void Workbench::drawBlank(std::vector<Action>& actions) {
    const Rect whole{{0, 0}, ImGui::GetIO().DisplaySize};
    const Sheet sheet("blank", whole, false, ImGuiWindowFlags_NoScrollbar);
    ImGui::GetForegroundDrawList()->AddRectFilled(whole.min, whole.max, IM_COL32_BLACK);
    if (hotspot("blank screen", whole).clicked) {
        actions.emplace_back([](Workbench& it) { it.blank_ = false; });
    }
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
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
    blank_ ? drawBlank(actions) : draw(actions);
    settling_ = !actions.empty() || !events_.keys.empty() || pointerMoved || io.MouseWheel != 0 ||
                ImGui::IsAnyMouseDown() || look_.lacksLetters() || picture_;
    ImGui::Render();

    for (const Action& action : actions) {
        message_ = {};
        attempt([&] { action(*this); });
    }
    handle(std::exchange(events_, {}), typing);
    if (Clock::now() >= nextLookAtFile_) {
        nextLookAtFile_ = Clock::now() + betweenLooksAtFiles;
        if (hasFileToFollow()) {
            attempt([&] { followFile(*this); });
            settling_ = true;
        }
    }
    for (Tab& it : tabs_) {
        attempt([&] { collectJobs(it); });
    }
    autoplay();
    followNote();
    keepUnsavedWork();
    attempt([&] { keepSettings(); });
    const lesson::Document& document = tab().session.document();
    host_.setTitle(document.path.empty()
                       ? "Glassbox"
                       : fmt::format("{}{} - Glassbox", document.unsaved ? "*" : "",
                                     document.path.filename().string()));
}

void Workbench::handle(const Events& events, bool typing) {
    for (const std::string& key : events.keys) {
        // A text field has the keys, except those that it has no use for.
        if (dialog_ || !typing || key.starts_with("Page") || (key.size() > 1 && key[0] == 'F')) {
            attempt([&] { press(key); });
        }
    }
    if (!events.dropped.empty() && !dialog_) {
        blank_ = false;
        attempt([&] { openPaths(*this, events.dropped); });
    }
    if (events.closing) {
        blank_ = false;
        settling_ = true;
        attempt([&] {
            if (dialog_) {
                dialog_->dismiss(*this);
            }
            askToQuit(*this);
        });
    }
}

/// Another tab's file waits until that tab shows, and any file until a dialog is answered.
bool Workbench::hasFileToFollow() const {
    return !dialog_ && !blank_ && !quit_ && hasNewFileVersion(tab());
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
    if (std::exchange(blank_, false) || (key == "Esc" && closeMenus())) {
        return;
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

std::optional<double> Workbench::secondsToSleep() const {
    if (nextAutoStep_) {
        return std::max(0.001,
                        std::chrono::duration<double>(*nextAutoStep_ - Clock::now()).count());
    }
    const bool watching =
        recoveryFails_ || !tab().session.document().path.empty() ||
        std::ranges::any_of(tabs_, [](const Tab& it) { return it.marking.has_value(); });
    return watching ? std::optional(std::chrono::duration<double>(betweenLooksAtFiles).count())
                    : std::nullopt;
}

bool Workbench::isDue() {
    if (hasFileToFollow()) {
        nextLookAtFile_ = {};
        return true;
    }
    return (recoveryFails_ && keepUnsavedWork()) || autoplaying() ||
           std::ranges::any_of(tabs_,
                               [](Tab& it) { return it.marking && it.marking->hasChanged(); });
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

void Workbench::setFullScreen(bool on) {
    fullScreen_ = on;
    host_.setFullScreen(on ? std::optional(settings.monitor) : std::nullopt);
}

bool Workbench::isPresenting() const {
    const lesson::Session& session = tab().session;
    return tab().inspection() == nullptr && !session.lesson().notes.empty() &&
           (fullScreen_ || session.followsNotes());
}

void Workbench::blank() {
    blank_ = true;
    setAutoplaying(false);
    closeMenus();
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

} // namespace glassbox::ui
