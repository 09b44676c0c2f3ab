// Finding one's place again after the source code has been edited.
#pragma once

#include "games/playback.h"

namespace glassbox::lesson {

/// For each line of `before`, the line of `after` that it has become, or 0 if it is gone. Lines are
/// counted from 1, so element 0 is unused.
std::vector<std::uint32_t> matchLines(std::string_view before, std::string_view after);

/// The step of `after` that is the same visit to the same line, in the same move. If that line no
/// longer runs, it is the nearest earlier one that does; failing that, the end of the move.
trace::StepId samePlace(const games::Playback& before, trace::StepId step,
                        const games::Playback& after);

} // namespace glassbox::lesson
