#include "ui/panes/line_marks.h"

#include "base/words.h"
#include "ui/state/checked_runs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/problem_sign.h"

#include <algorithm>
#include <fmt/core.h>

namespace glassbox::ui {

const std::vector<int>& RunCounts::at(const Context& context, trace::Id file) {
    const auto& playback = context.session.cursor().sharedPlayback();
    const bool isNewMove = playback_.lock() != playback || first_ != context.segment.first;
    if (isNewMove) {
        playback_ = playback;
        first_ = context.segment.first;
        counter_.emplace(playback->trace, first_);
    }
    if (const std::pair wanted{file, context.moment.step}; isNewMove || counted_ != wanted) {
        counted_ = wanted;
        counts_ = counter_->upTo(file, context.moment.step);
    }
    return counts_;
}

LineMarks::LineMarks(const Context& context, std::string file, RunCounts& counts,
                     EditedLines& edited)
    : context_(context), file_(std::move(file)), remarks_(remarksOn(context, file_, edited)) {
    const trace::Trace& trace = context.trace;
    const auto& files = trace.listing().files;
    const auto listed = std::ranges::find(files, file_, &trace::SourceFile::name);
    if (!context.session.isUpToDate() || listed == files.end()) {
        return;
    }
    const auto id = static_cast<trace::Id>(listed - files.begin());
    const auto lineHere = [&](trace::StepId step) {
        return trace.siteOf(step).file == id ? trace.siteOf(step).line : 0;
    };
    const auto& helpers = context.session.game().info().helpers;
    const trace::StepId next =
        stepFrom(trace, context.moment.step, trace::Direction::Forward, trace::Stride::Into,
                 std::span(helpers).first(context.state.entersHelpers ? 0 : helpers.size()));
    cursorLine_ = lineHere(context.moment.step);
    nextLine_ = next == context.moment.step || context.session.hidesFuture() ? 0 : lineHere(next);
    counts_ = counts.at(context, id);
}

const Remark* LineMarks::remarkOn(std::size_t line) const {
    const auto found = remarks_.find(line);
    return found == remarks_.end() ? nullptr : &found->second;
}

void LineMarks::paint(const LineBox& box) {
    const Rect whole{box.gutter.min, box.row.max};
    if (box.number == cursorLine_) {
        const bool isWrong = context_.wentWrong() || isAtFault(context_.tab);
        fill(whole, isWrong ? faded(colours().bad, 0.12F) : colours().writtenTint, zoomed(4));
    }
    if (box.number == nextLine_) {
        outline(whole.shrunk(0.5F), colours().selected, zoomed(4), zoomed(1));
    }
    Rect gutter = box.gutter;
    paintNumber(static_cast<std::uint32_t>(box.number), gutter.cutLeft(gutterWidth() - zoomed(20)));
    paintSign(box.number, gutter);
    paintRemark(box);
}

void LineMarks::paintRemark(const LineBox& box) {
    if (const Remark* remark = remarkOn(box.number)) {
        placed_.emplace(*remark, box, remarkOn(box.number + 1) == nullptr);
        ImGui::PushClipRect(box.row.min, box.row.max, true);
        if (remark->tone == Remark::Tone::Gap) { // In dashes, unlike a line under changed code.
            for (Rect rest = Rect(box.row).cutTop(zoomed(1.5F)); rest.width() > 0;
                 rest.cutLeft(zoomed(4))) {
                fill(rest.cutLeft(zoomed(5)), placed_->ink);
            }
        } else {
            stroke({box.textStart, box.row.max.y - 1}, {box.textEnd, box.row.max.y - 1},
                   placed_->ink, zoomed(remark->tone == Remark::Tone::Title ? 2 : 1));
        }
        ImGui::PopClipRect();
        if (ImGui::IsMouseHoveringRect(placed_->area.min, placed_->area.max)) {
            pointedRemark_ = remark->tip;
        }
    }
    if (placed_ && placed_->area.max.y > box.row.min.y + 2) {
        placed_->paint(box.row);
    }
}

void LineMarks::paintNumber(std::uint32_t number, Rect numbers) const {
    const trace::Line line{file_, number};
    const int count = number < counts_.size() ? counts_[number] : 0;
    const Pointer pointer = hotspot(fmt::format("gutter {}", number), numbers);
    if (pointer.clicked) {
        context_.panes.toggleBreakpoint(line);
    }
    if (pointer.hovers) {
        tip(fmt::format("It has run {} in this move. {} for a breakpoint.", counted(count, "time"),
                        clickOrTap()));
    }
    writeIn(Face::SmallCode, numbers.cutLeft(numbers.width() - zoomed(28)), colours().read,
            count >= 1000 ? fmt::format("{}k", count / 1000)
            : count > 0   ? fmt::format("{}×", count)
                          : "");
    const bool stops = context_.panes.breakpoints.contains(line);
    if (stops) {
        fill(numbers.shrunk(1), colours().bad, numbers.height() / 2);
    }
    writeIn(Face::SmallCode, numbers, stops ? colours().paper : colours().muted,
            std::to_string(number));
}

void LineMarks::paintSign(std::size_t number, const Rect& box) const {
    const Remark none;
    const Remark& remark = remarkOn(number) != nullptr ? *remarkOn(number) : none;
    const Pointer arrow = hotspot(fmt::format("run to {}", number), box);
    tip(remark.tip.empty() ? "Run to this line" : remark.tip);
    if (arrow.clicked && remark.step) {
        context_.goToStep(*remark.step);
    } else if (arrow.clicked && remark.sign == games::ProblemKind::Warning) {
        context_.later([words = remark.tip](AppState& it) { it.say(words); });
    } else if (arrow.clicked) {
        runTo(number);
    }
    if (remark.sign) {
        drawProblemSign(*remark.sign, box.centre(), zoomed(15));
    } else if (number == cursorLine_ && !context_.isStopped() && isAtFault(context_.tab)) {
        // Every problem that lets the program go on has this sign.
        drawProblemSign(games::ProblemKind::NoValue, box.centre(), zoomed(15));
    } else if (remark.tone == Remark::Tone::Cause) {
        ring(box.centre(), zoomed(6), colours().bad, zoomed(1.5F));
        disc(box.centre(), zoomed(2.5F), colours().bad);
    } else if (number == cursorLine_) {
        const bool isDone =
            !context_.trace.step(context_.moment.step).waits && !context_.isStopped();
        drawIcon(isDone ? Icon::Done : Icon::Pause, box, colours().written);
    } else if (number == nextLine_ || arrow.hovers) {
        drawIcon(Icon::Play, box, number == nextLine_ ? colours().selected : colours().muted);
    }
}

void LineMarks::runTo(std::size_t line) const {
    const trace::Line wanted{file_, static_cast<std::uint32_t>(line)};
    const trace::StepId now = context_.moment.step;
    const auto ahead = nextVisit(context_.trace, now, trace::Direction::Forward, {wanted});
    if (const auto target =
            ahead ? ahead : nextVisit(context_.trace, now + 1, trace::Direction::Back, {wanted})) {
        return context_.goToStep(*target);
    }
    context_.later([line](AppState& it) {
        it.say(fmt::format("Line {} never runs {}.", line,
                           it.tab().isProgram() ? "with this input" : "in this game"));
    });
}

} // namespace glassbox::ui
