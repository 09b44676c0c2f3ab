// What a pane is given to draw one frame. It reads the session, and asks for changes with `later`.
#pragma once

#include "ui/state/settings.h"
#include "ui/state/tab.h"
#include "ui/widgets/theme.h"

namespace glassbox::ui {

class Workbench;

using Action = std::function<void(Workbench&)>;

enum class Glow { None, Read, Written };

struct Context {
    Context(const Workbench& owner, Tab& shown, std::vector<Action>& queue);

    const Workbench& workbench;
    const Tab& tab;
    const lesson::Session& session;
    const games::Game& game;
    const trace::Moment moment;
    const trace::Trace& trace;
    const games::Segment segment;
    PaneState& panes;
    solver::Solver* solver = nullptr; ///< For tic-tac-toe.
    /// Empty unless the user has asked for analysis.
    std::span<const games::Review> reviews;

    /// What the step did to the cell. Reading a copy lights the original too.
    Glow glowOf(trace::CellId cell) const;
    Glow glowOf(Element element) const { return glowOf(cellOf(element)); }
    /// At the `return` of a student's function, how often the whole call read it; otherwise 0.
    int readsOf(Element element) const;
    trace::CellId cellOf(Element element) const;
    /// The value that the cell had before this move, if that was another.
    std::optional<std::string> formerValue(trace::CellId cell) const;
    /// True for two frames, as scrolling needs, after the cursor moves or the pane changes size.
    bool cursorMoved(const std::string& pane) const;

    /// These are done after the frame. BadInput from one becomes a message.
    void later(Action action) const { actions_.push_back(std::move(action)); }
    void onTab(std::function<void(Tab&)> action) const;
    void play(const games::Move& move) const;
    void goToStep(trace::StepId step) const;
    /// Runs a command of the table by its name.
    void run(std::string_view command) const;

private:
    std::vector<Action>& actions_;
    std::map<trace::CellId, Glow> glows_;
    std::map<trace::CellId, int> readsInCall_;
};

} // namespace glassbox::ui
