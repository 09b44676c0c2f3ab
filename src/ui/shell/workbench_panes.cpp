// The part of Workbench that decides which panes show.
#include "ui/panes/panes.h"
#include "ui/shell/workbench.h"

namespace glassbox::ui {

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

} // namespace glassbox::ui
