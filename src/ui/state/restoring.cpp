#include "ui/state/restoring.h"

#include "base/words.h"
#include "ui/shell/workbench.h"

#include <algorithm>
#include <fmt/core.h>

namespace glassbox::ui {
namespace {

void restoreOrphans(Workbench& workbench, lesson::Recovery& recovery) {
    std::vector<std::size_t> restored;
    for (std::size_t i = 0; i < recovery.orphans().size(); ++i) {
        const lesson::Document& document = recovery.orphans()[i];
        workbench.select(document.lesson.setup.game);
        if (workbench.tab().session.document().unsaved) {
            workbench.say("Some work had no free tab. It will be offered at the next start.");
        } else {
            workbench.tab().open(document);
            restored.insert(restored.begin(), i);
        }
    }
    // The old copy goes only when the new one has been written.
    for (const std::size_t i : restored) {
        const Tab& tab = workbench.tabOf(recovery.orphans()[i].lesson.setup.game);
        recovery.keep(tab.recoveryKey, tab.session);
        recovery.forgetOrphan(i);
    }
}

void askAboutOrphans(Workbench& workbench, lesson::Recovery& recovery) {
    if (recovery.orphans().empty()) {
        return;
    }
    std::vector<std::string> lines;
    for (const lesson::Document& it : recovery.orphans()) {
        lines.push_back(fmt::format("{}: {}, {}",
                                    it.path.empty()
                                        ? games::gameOf(it.lesson.setup.game).info().title
                                        : it.path.filename().string(),
                                    counted(it.lesson.timeline.moveCount(), "move"),
                                    counted(it.lesson.notes.size(), "note")));
    }
    workbench.ask(
        choiceDialog("Glassbox was closed with unsaved work", joined(lines, "\n"),
                     {{"Restore it", [&recovery](Workbench& it) { restoreOrphans(it, recovery); }},
                      {"Throw it away", [&recovery](Workbench&) { recovery.forgetOrphans(); }},
                      {"Ask me next time"}}));
}

} // namespace

bool offerToRestore(Workbench& workbench, lesson::Recovery& recovery) {
    if (recovery.unreadable().empty()) {
        askAboutOrphans(workbench, recovery);
        return !recovery.orphans().empty();
    }
    std::vector<std::string> paths;
    std::string text;
    for (const auto& [path, reason] : recovery.unreadable()) {
        paths.push_back(path);
        text += reason.find(paths.back()) == std::string::npos ? paths.back() + ": " : "";
        text += reason + "\n";
    }
    const auto goOn = [&recovery](Workbench& it) { askAboutOrphans(it, recovery); };
    const auto copy = [goOn, list = joined(paths, "\n")](Workbench& it) {
        ImGui::SetClipboardText(list.c_str());
        goOn(it);
    };
    workbench.ask(choiceDialog("Some unsaved work cannot be read",
                               text + "Nothing has been deleted. Your notes may still be there for "
                                      "a text editor to read. Move or delete what is named above, "
                                      "and this notice will stop.",
                               {{"Go on", goOn}, {"Copy where it is, and go on", copy}}));
    return true;
}

} // namespace glassbox::ui
