#include "ui/state/unsaved_work.h"

#include "base/words.h"
#include "ui/state/documents.h"

#include <algorithm>
#include <fmt/core.h>
#include <imgui.h>

namespace glassbox::ui {
namespace {

std::string recoveryKeyOf(const Tab& tab) {
    const std::string name(nameOf(tab.session.lesson().setup));
    return tab.isProgram() ? fmt::format("{}-{}", name, static_cast<unsigned>(tab.id())) : name;
}

void restoreOrphans(AppState& state, lesson::Recovery& recovery) {
    std::vector<std::pair<std::size_t, const Tab*>> restored;
    for (std::size_t i = 0; i < recovery.orphans().size(); ++i) {
        const lesson::Document& document = recovery.orphans()[i];
        const Tab* taken = tabFor(state, document);
        if (taken != nullptr && !taken->isProgram() && taken->session.document().unsaved) {
            state.say("Some work had no free tab. It will be offered at the next start.");
        } else {
            restored.emplace(restored.begin(), i, &showDocument(state, document));
        }
    }
    // The old copy goes only when the new one has been written.
    for (const auto& [index, tab] : restored) {
        recovery.keep(recoveryKeyOf(*tab), tab->session);
        recovery.forgetOrphan(index);
    }
}

std::string summaryOf(const lesson::Document& document) {
    const lesson::Lesson& lesson = document.lesson;
    const std::string name = !document.path.empty() ? document.path.filename().string()
                             : lesson.setup.program ? lesson.setup.program->name()
                                                    : games::gameOf(lesson.setup).info().title;
    return fmt::format(
        "{}: {}{}, {}", name, unsavedCode(document).empty() ? "" : "edited code, ",
        counted(lesson.timeline.moveCount(), lesson.setup.program ? "input" : "move"),
        counted(lesson.notes.size(), "note"));
}

void askAboutOrphans(AppState& state, lesson::Recovery& recovery) {
    if (recovery.orphans().empty()) {
        return;
    }
    std::vector<std::string> lines;
    for (const lesson::Document& it : recovery.orphans()) {
        lines.push_back(summaryOf(it));
    }
    state.ask(
        ChoiceRequest{"Glassbox was closed with unsaved work",
                      joined(lines, "\n"),
                      {{"Restore it", [&recovery](AppState& it) { restoreOrphans(it, recovery); }},
                       {"Throw it away", [&recovery](AppState&) { recovery.forgetOrphans(); }},
                       {"Ask me next time"}}});
}

} // namespace

bool UnsavedWork::keep(AppState& state, const std::optional<lesson::NoteDraft>& draft) {
    lesson::Recovery* recovery = state.host.recovery();
    if (recovery == nullptr) {
        return false;
    }
    if (state.hasQuit) {
        recovery->forgetOwn();
        return false;
    }
    std::string failure;
    std::set<std::string> closed = std::exchange(keys_, {});
    for (const Tab& tab : state.tabs) {
        const std::string& key = *keys_.insert(recoveryKeyOf(tab)).first;
        closed.erase(key);
        try {
            if (draft && &tab == &state.tab()) {
                recovery->keep(key, tab.session.documentWith(*draft));
            } else {
                recovery->keep(key, tab.session);
            }
        } catch (const std::runtime_error& error) {
            failure = error.what();
        }
    }
    for (const std::string& key : closed) {
        recovery->forget(key);
    }
    if (std::exchange(failing_, !failure.empty()) == !failure.empty()) {
        return false;
    }
    state.message = failing_ ? Message{"Unsaved work would not survive a crash, so save it with "
                                       "`Ctrl+S`. Glassbox keeps trying. " +
                                           failure,
                                       true}
                             : Message{"Unsaved work is safe from a crash again."};
    return true;
}

bool offerToRestore(AppState& state) {
    if (state.host.recovery() == nullptr) {
        return false;
    }
    lesson::Recovery& recovery = *state.host.recovery();
    if (recovery.unreadable().empty()) {
        askAboutOrphans(state, recovery);
        return !recovery.orphans().empty();
    }
    std::vector<std::string> paths;
    std::string text;
    for (const auto& [path, reason] : recovery.unreadable()) {
        paths.push_back(path);
        text += reason.find(paths.back()) == std::string::npos ? paths.back() + ": " : "";
        text += reason + "\n";
    }
    const auto goOn = [&recovery](AppState& it) { askAboutOrphans(it, recovery); };
    const auto copy = [goOn, list = joined(paths, "\n")](AppState& it) {
        ImGui::SetClipboardText(list.c_str());
        goOn(it);
    };
    state.ask(ChoiceRequest{"Some unsaved work cannot be read",
                            text + "Nothing has been deleted. Your notes may still be there for "
                                   "a text editor to read. Move or delete what is named above, "
                                   "and this notice will stop.",
                            {{"Go on", goOn}, {"Copy where it is, and go on", copy}}});
    return true;
}

} // namespace glassbox::ui
