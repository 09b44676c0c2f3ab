#include "trace/recording.h"

#include <algorithm>

namespace glassbox::trace {

std::string outputOf(const Recording& recording) {
    std::vector<Extent> others = recording.errorOutput;
    for (const Event& event : recording.events) {
        if (event.action == Action::Typed) {
            others.push_back({event.cell, static_cast<std::uint32_t>(event.cell + event.bits)});
        }
    }
    std::ranges::sort(others, {}, &Extent::begin);
    std::string output;
    std::uint32_t from = 0;
    for (const Extent other : others) {
        output.append(recording.console, from, std::max(from, other.begin) - from);
        from = std::max(from, other.end);
    }
    return output.append(recording.console, from);
}

} // namespace glassbox::trace
