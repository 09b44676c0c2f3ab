// Where a debugger's buttons lead, in either direction.
#pragma once

#include "trace/trace.h"

#include <compare>
#include <set>

namespace glassbox::trace {

enum class Direction { Back = -1, Forward = 1 };

enum class Stride { Into, Over, Out };

struct Line {
    std::string file;
    std::uint32_t number = 0;

    // clang-tidy 14 takes the 0 in a generated comparison for a pointer.
    auto operator<=>(const Line&) const = default; // NOLINT(modernize-use-nullptr)
};

Line lineOf(const Trace& trace, StepId step);

/// Whether the step runs in that frame, or in a call made from it.
bool isWithin(const Trace& trace, StepId step, Id frame);

/// Stepping passes over calls of the `helpers`, unless it starts inside one. It stays in the trace.
StepId stepFrom(const Trace& trace, StepId from, Direction direction, Stride stride,
                std::span<const std::string_view> helpers = {});

/// The nearest step that starts one of the lines.
std::optional<StepId> nextVisit(const Trace& trace, StepId from, Direction direction,
                                const std::set<Line>& lines);

/// For each line of the file, from 1: how often it began in the steps `first` to `last`. A `for`
/// line counts the tests of its condition.
std::vector<int> runCounts(const Trace& trace, Id file, StepId first, StepId last);

/// The same for a `last` that moves. It reads only the steps between the old one and the new.
class RunCounter {
public:
    /// The trace must outlive it.
    RunCounter(const Trace& trace, StepId first);

    std::vector<int> upTo(Id file, StepId last);

private:
    const Trace& trace_;
    StepId first_;
    StepId end_; ///< Just past the steps that are counted.
    std::vector<int> bySite_;
};

} // namespace glassbox::trace
