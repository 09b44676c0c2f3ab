#include "base/words.h"
#include "ui/panes/panes.h"
#include "ui/panes/problem_controls.h"
#include "ui/shortened.h"
#include "ui/state/shown_problems.h"
#include "ui/widgets/command_button.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/problem_sign.h"

#include <fmt/core.h>
#include <utility>
#include <vector>

namespace glassbox::ui {
namespace {

constexpr std::size_t mostBranchesShown = 2;

float branchHeight() {
    return zoomed(look().fitsFingers() ? 30 : 22);
}

std::string chipText(const Context& context, lesson::NodeId id) {
    const std::size_t longest = isNarrow() ? 12 : 28;
    const lesson::Node& node = context.session.lesson().timeline[id];
    if (id == 0) {
        return "start";
    }
    if (node.move.isEdit()) {
        return wordsForWhatIf(context, node.move, longest);
    }
    if (context.tab.isProgram()) {
        return node.move.endsInput       ? "end of input"
               : node.move.typed.empty() ? "(Enter)"
                                         : shortened(split(node.move.typed, '\n')[0], longest);
    }
    const games::Playback& playback = context.session.cursor().playback();
    const auto* board = context.tab.board();
    const bool known = board != nullptr && node.depth - 1 <= playback.movesPlayed();
    return (known
                ? std::string(nameOf(board->position(playback.after(node.depth - 1)).toMove)) + " "
                : "") +
           shortened(node.move.text, longest);
}

/// The row of buttons for the moves, with those for other branches under them.
class Chips {
public:
    explicit Chips(const Context& context)
        : context_(context), timeline_(context.session.lesson().timeline),
          cursor_(context.session.cursor()), problems_(shownProblems(context.state)),
          count_(context.session.hidesFuture() ? cursor_.move() + 1 : cursor_.line().size()) {}

    /// Chooses as many moves round the cursor's as fit.
    void choose(float width) {
        first_ = last_ = cursor_.move();
        width -= widthOf(first_);
        for (bool grew = true; std::exchange(grew, false);) {
            if (first_ > 0 && width >= widthOf(first_ - 1)) {
                width -= widthOf(--first_);
                grew = true;
            }
            if (last_ + 1 < count_ && width >= widthOf(last_ + 1)) {
                width -= widthOf(++last_);
                grew = true;
            }
        }
    }

    std::size_t branchRows() const {
        std::size_t rows = 0;
        for (std::size_t move = first_; move <= last_; ++move) {
            rows = std::max(rows, othersOf(move).size());
        }
        return std::min(rows, mostBranchesShown);
    }

    /// Takes its room off the left of the strip.
    void draw(Rect& strip, std::size_t rows) const {
        for (std::size_t move = first_; move <= last_; ++move) {
            Rect column = strip.cutLeft(widthOf(move));
            column.cutRight(zoomed(4));
            drawChip(column.cutTop(controlHeight()), move);
            const auto others = othersOf(move);
            for (std::size_t i = 0; i < std::min(rows, others.size()); ++i) {
                Rect box = column.cutTop(branchHeight());
                box.cutTop(zoomed(2));
                const bool more = i + 1 == rows && others.size() > rows;
                if (buttonAt(box, chipText(context_, others[i]) + (more ? " …" : ""), Style::Plain,
                             Face::SmallText, fmt::format("branch {}", others[i]))) {
                    context_.onTab([node = others[i]](Tab& tab) { tab.session.goToNode(node); });
                }
                tip("Another branch from here");
            }
        }
    }

private:
    /// The move's siblings, starting after it, so that clicking the first goes round them all.
    std::vector<lesson::NodeId> othersOf(std::size_t move) const {
        if (move == 0) {
            return {};
        }
        auto others = timeline_[cursor_.line()[move - 1]].children;
        std::rotate(others.begin(), std::ranges::find(others, cursor_.line()[move]), others.end());
        others.erase(others.begin());
        return others;
    }

    bool isRefused(std::size_t move) const {
        const games::Playback& playback = cursor_.playback();
        return move <= playback.movesPlayed() && playback.segments[move].refused;
    }

    bool isBlunder(std::size_t move) const {
        return !isRefused(move) && move < context_.reviews.size() && context_.reviews[move].better;
    }

    std::string textOf(std::size_t move) const {
        const char* remark = isRefused(move) ? " refused" : isBlunder(move) ? " ??" : "";
        return chipText(context_, cursor_.line()[move]) + remark;
    }

    float widthOf(std::size_t move) const {
        float width = std::max(widthOfButton(textOf(move)), touchable(0));
        for (const lesson::NodeId other : othersOf(move)) {
            width =
                std::max(width, measure(Face::SmallText, chipText(context_, other)).x + zoomed(8));
        }
        return width + zoomed(4);
    }

    void drawChip(const Rect& box, std::size_t move) const {
        const lesson::NodeId node = cursor_.line()[move];
        const std::string text = textOf(move);
        const bool played = move <= cursor_.playback().movesPlayed();
        if (buttonAt(box, text,
                     move == cursor_.move() ? Style::On
                     : played               ? Style::Plain
                                            : Style::Quiet,
                     Face::Text, fmt::format("move {}", move))) {
            context_.onTab([node](Tab& tab) { tab.session.goToNode(node); });
        }
        tip(move == 0 ? "Before the first move"
                      : fmt::format("Move {}{}", move,
                                    isBlunder(move) ? ", which threw a win or a draw away" : ""));
        if (isRefused(move) || isBlunder(move) || timeline_[node].move.isEdit()) {
            stroke(box.point(0.1F, 0.93F), box.point(0.9F, 0.93F),
                   timeline_[node].move.isEdit() ? colours().written : colours().bad, zoomed(2));
        }
        if (std::ranges::count(context_.session.lesson().notes, node, &lesson::Note::node) > 0) {
            disc(box.point(1, 0) + ImVec2(zoomed(-5), zoomed(5)), zoomed(3), colours().selected);
        }
        for (const games::Problem* problem : problems_) {
            if (problem->step && cursor_.playback().moveAt(*problem->step) == move) {
                const ImVec2 corner = box.min + ImVec2(zoomed(3), zoomed(2));
                disc(corner, zoomed(8), colours().paper);
                drawProblemSign(problem->kind, corner, zoomed(12));
            }
        }
    }

    const Context& context_;
    const lesson::Timeline& timeline_;
    const lesson::Cursor& cursor_;
    std::vector<const games::Problem*> problems_;
    std::size_t count_;
    std::size_t first_ = 0;
    std::size_t last_ = 0;
};

/// How a program's run ends, wherever the cursor is. Empty while it waits.
std::string endingOf(const Context& context) {
    const trace::Recording& run = context.trace.recording();
    if (!context.tab.isProgram() || !context.session.isUpToDate() ||
        (hidesWhatIsAhead(context.state) && context.moment.step < context.trace.lastStep())) {
        return "";
    }
    switch (run.ending) {
    case trace::Ending::Waiting: return "";
    case trace::Ending::Finished:
        return run.exitStatus == 0 ? "ended" : fmt::format("ended with status {}", run.exitStatus);
    case trace::Ending::TooLong: return "ran too long";
    default: return fmt::format("stopped at line {}", lineOfStop(context.tab).number);
    }
}

void drawEnding(const Context& context, const std::string& text, const Rect& box) {
    const trace::Recording& run = context.trace.recording();
    const bool fine = run.ending == trace::Ending::Finished && run.exitStatus == 0;
    if (hotspot("ending", box).clicked) {
        context.goToStep(context.trace.lastStep());
    }
    tip("Go to the last step");
    writeIn(fine ? Face::Text : Face::Bold, box, fine ? colours().muted : colours().bad, text);
}

} // namespace

std::string wordsForWhatIf(const Context& context, const games::Move& move, std::size_t longest) {
    const std::string edit =
        move.roll ? fmt::format("roll {} is {}", move.roll->index + 1, move.roll->raw)
                  : move.text.substr(move.text.find(':') + 1);
    return context.tab.hidesSecrets ? "what if" : "what if " + shortened(edit, longest);
}

void drawTimeline(const Context& context, Rect& area) {
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    const float arrow = controlHeight() + zoomed(6);
    const bool slow = context.tab.runs.isSlow() && context.tab.runs.isRunning();
    const VisiblePanes& visible = context.state.panes;
    const bool codeIsBehind =
        visible.shows(Pane::Code) && !visible.maximised && !visible.areas.contains(Pane::Code);
    const std::string why = slow                                         ? "Stop running"
                            : !visible.shows(Pane::Code) || codeIsBehind ? "Why?"
                            : area.width() > zoomed(760)                 ? "Replay line by line"
                                                                         : "Replay";
    const float whyWidth = std::max(widthOfButton(why), zoomed(isNarrow() ? 68 : 84));
    // A narrow window leaves the ending to the console, and the first and last move to the menu.
    const std::string ending = isNarrow() ? "" : endingOf(context);
    std::vector<std::pair<CommandId, Icon>> arrows{{CommandId::PreviousMove, Icon::Back},
                                                   {CommandId::NextMove, Icon::Forward}};
    if (!isNarrow()) {
        arrows.emplace(arrows.begin(), CommandId::FirstMove, Icon::First);
        arrows.emplace_back(CommandId::LastMove, Icon::Last);
    }
    const float endingWidth = ending.empty() ? 0 : widthOfButton(ending, Face::Bold);
    const float problemsWidth = widthOfProblemCount(context);
    Chips chips(context);
    chips.choose(area.width() - 2 * padding.x - real(arrows.size()) * arrow - whyWidth -
                 endingWidth - problemsWidth - zoomed(problemsWidth > 0 ? 20 : 16));
    const std::size_t rows = std::min<std::size_t>(
        chips.branchRows(), area.height() < zoomed(560) || isNarrow() ? 1 : 2);
    const Sheet sheet("timeline",
                      area.cutBottom(controlHeight() + 2 * padding.y + branchHeight() * real(rows)),
                      true, neverScrolls);
    Rect strip = spaceLeft();
    for (const auto& [command, icon] : arrows) {
        commandButton(context,
                      strip.cutLeft(arrow).cutLeft(arrow - zoomed(4)).cutTop(controlHeight()),
                      command, icon);
    }
    const Rect mainButton = strip.cutRight(whyWidth).cutTop(controlHeight());
    if (slow && buttonAt(mainButton, why)) {
        context.later([](AppState& it) { it.tab().runs.stop(); });
    } else if (!slow) {
        if (buttonAt(mainButton, why, context.session.hasRun() ? Style::Primary : Style::Off,
                     Face::Text, "Why?")) {
            if (codeIsBehind) {
                context.later([](AppState& it) { it.panes.show(Pane::Code); });
            }
            context.run(CommandId::ReplayMove);
        }
        tip("Watch this move run, one line at a time", "W");
    }
    if (problemsWidth > 0) {
        drawProblemCount(context, strip.cutRight(problemsWidth + zoomed(4))
                                      .cutLeft(problemsWidth)
                                      .cutTop(controlHeight()));
    }
    strip.cutLeft(zoomed(8));
    chips.draw(strip, rows);
    if (!ending.empty()) {
        drawEnding(context, ending, strip.cutLeft(endingWidth).cutTop(controlHeight()));
    }
}

} // namespace glassbox::ui
