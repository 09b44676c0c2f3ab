// What the panes remember about a tab between frames. Unlike the session, they change it while
// drawing.
#pragma once

#include "games/analysis.h"
#include "games/chance.h"
#include "lesson/timeline.h"
#include "trace/navigation.h"
#include "ui/geometry.h"
#include "ui/state/memory_state.h"
#include "ui/state/outline_state.h"
#include "ui/state/pane.h"
#include "ui/task.h"

#include <array>
#include <map>
#include <set>
#include <tuple>

namespace glassbox::ui {

/// An element of one of the game's watched variables.
struct Element {
    std::size_t watch = 0;
    trace::Id index = 0;

    bool operator==(const Element&) const = default;
};

struct AnalysisState {
    std::optional<solver::Solver> solver;
    bool hints = false;
    std::optional<solver::Mark> computerSide;
    solver::Skill skill = solver::Skill::Perfect;
    std::string reason; ///< For the computer's last move, which is at the node `reasonAt`.
    lesson::NodeId reasonAt = trace::none;

    std::shared_ptr<const games::Playback> reviewed;
    std::vector<games::Review> reviews;
    solver::Position treeRoot;
    std::vector<int> treePath; ///< The cells of the nodes that are open.
    bool treeOpen = false;
    Task<std::optional<solver::Census>> counting;
    std::optional<solver::Census> census;
};

struct ChanceState {
    int trials = 1000;
    Task<games::TrialRuns> rolling;
    games::TrialRuns runs;
    bool isNew = false; ///< True until the plots have been scrolled into view.
    /// The trials that a note shows. They do not depend on what the user has rolled.
    games::TrialRuns runsOfNote;
    std::optional<std::uint32_t> seedOfNote;
};

/// The menu that a click on a value opens.
struct CellMenu {
    trace::CellId cell = trace::none;
    bool opens = false;
    std::weak_ptr<const games::Playback> playback; ///< The run that `cell` is in.
    std::vector<trace::StepId> writers;
    std::string newValue;
};

/// A run, a step, a note, and a pane's width and height.
using ScrolledFor =
    std::tuple<const void*, trace::StepId, std::optional<std::size_t>, float, float>;

struct PaneState {
    /// The element under the pointer in the last frame, which every pane lights, and in this one.
    std::optional<Element> hovered;
    std::optional<Element> nowHovered;
    CellMenu cellMenu;
    std::set<trace::Line> breakpoints;
    bool startsEditing = false;      ///< A new program opens with the keyboard in its code.
    bool hasFailedToCompile = false; ///< At any time since the program was opened.
    std::string seed;
    bool editsSeed = false;
    std::string chosenRoll;
    /// The step of the problem whose cause the user has gone to, until the cursor is back there.
    std::optional<trace::StepId> problemLeft;
    std::optional<trace::Line> lineToEdit; ///< Asks the code pane to put the caret on this line.
    std::string warningAboutNote;          ///< What is wrong with the note, as its bar last said.
    ImVec2 callsScroll;
    /// What each pane showed in the last two frames, so that it scrolls only after a change.
    std::map<Pane, std::array<ScrolledFor, 2>> scrolledFor;
    AnalysisState analysis;
    ChanceState chance;
    MemoryState memory;
    OutlineState outline;

    void toggleBreakpoint(const trace::Line& line) {
        if (breakpoints.erase(line) == 0) {
            breakpoints.insert(line);
        }
    }
};

} // namespace glassbox::ui
