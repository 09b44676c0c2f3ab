#include "trace/navigation.h"

#include <algorithm>

namespace glassbox::trace {
namespace {

bool startsLine(const Step& step) {
    return step.kind == StepKind::Statement || step.kind == StepKind::Enter;
}

bool isHelping(const Trace& trace, StepId step, StepId from,
               std::span<const std::string_view> helpers) {
    // Where a helper waits for input, a move begins or ends.
    if (trace.step(step).kind == StepKind::Input || trace.step(step).kind == StepKind::Edit) {
        return false;
    }
    const bool entered = !trace.step(from).waits && trace.step(from).kind != StepKind::Input &&
                         trace.step(from).kind != StepKind::Edit;
    for (Id id = trace.step(step).frame; id != none; id = trace.frame(id).caller) {
        if (std::ranges::count(helpers, trace.nameOfFrame(id)) > 0 &&
            !(entered && isWithin(trace, from, id))) {
            return !trace.step(step).waits;
        }
    }
    return false;
}

} // namespace

Line lineOf(const Trace& trace, StepId step) {
    const Site& site = trace.siteOf(step);
    return {trace.listing().files[site.file].name, site.line};
}

bool isWithin(const Trace& trace, StepId step, Id frame) {
    return trace.frame(frame).first <= step && step <= trace.frame(frame).last;
}

StepId stepFrom(const Trace& trace, StepId from, Direction direction, Stride stride,
                std::span<const std::string_view> helpers) {
    const Id frame = trace.step(from).frame;
    const StepId end = direction == Direction::Forward ? trace.lastStep() : 0;
    const auto passes = [&](StepId step) {
        const bool inside = isWithin(trace, step, frame);
        return (stride == Stride::Out && inside) ||
               (stride == Stride::Over && inside && trace.step(step).frame != frame) ||
               isHelping(trace, step, from, helpers);
    };
    StepId step = from;
    while (step != end) {
        step += static_cast<int>(direction);
        if (!passes(step)) {
            break;
        }
    }
    return step;
}

std::optional<StepId> nextVisit(const Trace& trace, StepId from, Direction direction,
                                const std::set<Line>& lines) {
    std::vector<bool> wanted;
    for (const Site& site : trace.listing().sites) {
        wanted.push_back(lines.contains({trace.listing().files[site.file].name, site.line}));
    }
    const int stride = static_cast<int>(direction);
    for (StepId step = from + stride; step <= trace.lastStep(); step += stride) {
        if (wanted[trace.step(step).site] && startsLine(trace.step(step))) {
            return step;
        }
    }
    return std::nullopt;
}

std::vector<int> runCounts(const Trace& trace, Id file, StepId first, StepId last) {
    return RunCounter(trace, first).upTo(file, last);
}

RunCounter::RunCounter(const Trace& trace, StepId first)
    : trace_(trace), first_(first), end_(first), bySite_(trace.listing().sites.size()) {}

std::vector<int> RunCounter::upTo(Id file, StepId last) {
    const auto count = [&](const Step& step, int change) {
        bySite_[step.site] += startsLine(step) ? change : 0;
    };
    while (end_ <= last) {
        count(trace_.step(end_++), 1);
    }
    while (end_ > std::max(first_, last + 1)) {
        count(trace_.step(--end_), -1);
    }
    const auto& sites = trace_.listing().sites;
    std::vector<int> byLine(std::ranges::count(trace_.listing().files[file].text, '\n') + 2);
    for (Id id = 0; id < sites.size(); ++id) {
        if (sites[id].file == file && sites[id].line < byLine.size()) {
            byLine[sites[id].line] = std::max(byLine[sites[id].line], bySite_[id]);
        }
    }
    return byLine;
}

} // namespace glassbox::trace
