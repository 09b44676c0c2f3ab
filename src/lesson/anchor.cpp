#include "lesson/anchor.h"

#include <fmt/core.h>

namespace glassbox::lesson {
namespace {

/// `board.points[14]` answers to `points[14]` and to `points`.
std::vector<std::string> namesWritten(const trace::Trace& trace, StepId step) {
    std::vector<std::string> names;
    if (trace.step(step).kind == trace::StepKind::Enter) {
        return names;
    }
    const trace::Moment moment{trace, step};
    for (trace::Touch touch : moment.touches()) {
        if (touch.written) {
            const std::string path = moment.nameOf(touch.cell);
            const std::string element = path.substr(path.find_last_of(".>") + 1);
            names.insert(names.end(), {element.substr(0, element.find('[')), element, path});
        }
    }
    return names;
}

bool matches(const Anchor& anchor, const trace::Trace& trace, StepId step) {
    if (anchor.kind == Anchor::Kind::Write) {
        return std::ranges::count(namesWritten(trace, step), anchor.name) > 0;
    }
    const trace::Frame& frame = trace.frame(trace.step(step).frame);
    return trace.functionOf(step) == anchor.name &&
           (anchor.kind == Anchor::Kind::Call ? frame.first == step
            : anchor.kind == Anchor::Kind::Return
                ? frame.last == step
                : trace.find(step, trace::Action::Test) != nullptr);
}

} // namespace

std::optional<StepId> resolve(const Anchor& anchor, const Playback& playback, std::size_t move) {
    if (move > playback.movesPlayed()) {
        return std::nullopt;
    }
    const games::Segment& segment = playback.segments[move];
    if (anchor.kind == Anchor::Kind::MoveEnd) {
        return segment.last;
    }
    int seen = 0;
    for (StepId step = segment.first; step <= segment.last; ++step) {
        if (matches(anchor, playback.trace, step) && ++seen == anchor.nth) {
            return step;
        }
    }
    return std::nullopt;
}

Anchor anchorAt(const Playback& playback, StepId step) {
    using enum Anchor::Kind;
    const trace::Trace& trace = playback.trace;
    const games::Segment& segment = playback.segments[playback.moveAt(step)];
    for (StepId at = step; step != segment.last && at + 1 > segment.first; --at) {
        const auto written = namesWritten(trace, at);
        const std::string& function = trace.functionOf(at);
        for (Anchor anchor :
             {Anchor{Call, function}, Anchor{Return, function}, Anchor{Test, function},
              Anchor{Write, written.empty() ? "" : written[0]}}) {
            if (matches(anchor, trace, at)) {
                for (StepId earlier = segment.first; earlier < at; ++earlier) {
                    anchor.nth += matches(anchor, trace, earlier) ? 1 : 0;
                }
                return anchor;
            }
        }
    }
    return {};
}

std::string describe(const Anchor& anchor) {
    constexpr std::array phrases{"", "call", "return", "write", "condition"};
    constexpr std::array joints{"", "of", "from", "to", "in"};
    const auto kind = static_cast<std::size_t>(anchor.kind);
    return anchor.kind == Anchor::Kind::MoveEnd
               ? "the end of the move"
               : fmt::format("{} {} {} `{}`", phrases.at(kind), anchor.nth, joints.at(kind),
                             anchor.name);
}

} // namespace glassbox::lesson
