// One game's tab: its session, and what the panes remember about it between frames.
#pragma once

#include "games/analysis.h"
#include "games/chance.h"
#include "lesson/session.h"
#include "ui/state/marking.h"
#include "ui/widgets/syntax_colours.h"

namespace glassbox::ui {

/// An element of one of the game's watched variables.
struct Element {
    std::size_t watch = 0;
    trace::Id index = 0;

    bool operator==(const Element&) const = default;
};

struct Analysis {
    std::optional<solver::Solver> solver;
    bool hints = false;
    std::optional<solver::Mark> computerSide;
    solver::Skill skill = solver::Skill::Perfect;
    std::string reason;
    lesson::NodeId reasonAt = trace::none;

    std::shared_ptr<const games::Playback> reviewed;
    std::vector<games::Review> reviews;
    solver::Position treeRoot;
    std::vector<int> treePath; ///< The cells of the nodes that are open.
    bool treeOpen = false;
    Job<std::optional<solver::Census>> counting;
    std::optional<solver::Census> census;
};

struct Chance {
    /// With srand once, and with it before every roll.
    using Runs = std::array<std::vector<games::Tally>, 2>;

    int trials = 1000;
    Job<Runs> rolling;
    Runs runs;
    bool isNew = false; ///< Until the plots have been scrolled to.
};

/// What the panes keep for themselves. Unlike the session, they change it while drawing.
struct PaneState {
    std::optional<Element> hovered;
    std::optional<Element> nowHovered;
    trace::CellId askedAbout = trace::none;
    bool opensCellMenu = false;
    std::set<trace::Line> breakpoints;
    std::string chosenFile; ///< In place of the cursor's, until that moves.
    ColouredSource source;
    std::map<std::string, float> codeScroll; ///< By file.
    std::string consoleLine;
    std::string seed;
    bool editsSeed = false;
    /// Each pane's steps in the last two frames, so that it scrolls only when the cursor has moved.
    std::map<std::string, std::array<std::tuple<const void*, trace::StepId, float>, 2>> scrolledFor;
    Analysis analysis;
    Chance chance;

    void toggleBreakpoint(const trace::Line& line) {
        if (breakpoints.erase(line) == 0) {
            breakpoints.insert(line);
        }
    }
};

class Tab {
public:
    Tab(std::string key, lesson::Document document)
        : recoveryKey(std::move(key)), session(std::move(document)) {}

    /// What its unsaved work is kept under. No other tab has the same.
    std::string recoveryKey;
    lesson::Session session;
    /// The version of the lesson's file that the user has been asked or warned about.
    std::optional<FileVersion> noticedVersion;
    std::optional<Marking> marking;
    PaneState panes;
    bool hidesSecrets = false;
    /// The first number of a tic-tac-toe move that is being typed.
    std::string typed;

    /// The student's run, if that is what the tab shows in place of the session.
    const Inspection* inspection() const {
        return marking && marking->inspection ? &*marking->inspection : nullptr;
    }
    trace::Moment moment() const;
    /// The steps of the move that the cursor is in, or of the student's call.
    games::Segment segment() const;

    /// Also leaves the student's run, and forgets what was said about the old game.
    void open(lesson::Document document);
    /// A newer version of the same lesson. The user's place is kept.
    void reload(lesson::Document document);
    /// With the model answer or, while that shows, with the student's code.
    void play(const games::Move& move);
    /// A digit or a letter that may be part of a move.
    void type(char key);
    void playComputerMove();
    void startTrials(Host& host);
    /// Tries the student's functions from the position that shows.
    void playWithStudentCode();

    void goToStep(trace::StepId step);
    void stepBy(trace::Direction direction, trace::Stride stride, bool enterHelpers);
    void runTo(const std::set<trace::Line>& lines, trace::Direction direction);
    void moveBy(trace::Direction direction);

    solver::Solver& solver();
    /// For each move of the cursor's line. Empty if the game is not tic-tac-toe.
    const std::vector<games::Review>& reviews();

private:
    void playForStudent(const games::Move& move);
};

} // namespace glassbox::ui
