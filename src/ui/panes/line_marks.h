// What is drawn beside and behind the lines of one source file: the cursor, how often each has run,
// breakpoints, and remarks.
#pragma once

#include "trace/navigation.h"
#include "ui/panes/line_remarks.h"
#include "ui/state/context.h"
#include "ui/widgets/editor/code_editor.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace glassbox::ui {

/// A move may have a million steps, so the counts are kept from frame to frame.
class RunCounts {
public:
    const std::vector<int>& at(const Context& context, trace::Id file);

private:
    std::weak_ptr<const games::Playback> playback_;
    trace::StepId first_ = 0;
    std::optional<trace::RunCounter> counter_;
    std::pair<trace::Id, trace::StepId> counted_; ///< The file and the last step.
    std::vector<int> counts_;
};

class LineMarks {
public:
    LineMarks(const Context& context, std::string file, RunCounts& counts, EditedLines& edited);

    /// A small window has no room for how often each line has run.
    static float gutterWidth() { return zoomed(isSmall() ? 48 : 78); }
    /// The line of the cursor's step. 0 if that is in another file, or the text has changed since.
    std::size_t cursorLine() const { return cursorLine_; }
    /// Call it for each line from the top down, before the text of the line is drawn.
    void paint(const LineBox& box);
    /// The whole text of the remark that the pointer was on while painting, or else empty.
    const std::string& pointedRemark() const { return pointedRemark_; }
    void runTo(std::size_t line) const;

private:
    const Remark* remarkOn(std::size_t line) const;
    void paintRemark(const LineBox& box);
    void paintNumber(std::uint32_t number, Rect numbers) const;
    void paintSign(std::size_t number, const Rect& box) const;

    const Context& context_;
    std::string file_;
    std::span<const int> counts_;
    std::map<std::size_t, Remark> remarks_;
    std::optional<PlacedRemark> placed_; ///< The last remark, which may reach into the next line.
    std::string pointedRemark_;
    std::size_t cursorLine_ = 0;
    std::size_t nextLine_ = 0;
};

} // namespace glassbox::ui
