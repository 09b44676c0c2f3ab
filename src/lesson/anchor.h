// A step within a move, named in a way that outlasts changes to the source.
#pragma once

#include "games/playback.h"

namespace glassbox::lesson {

using games::Playback;
using trace::StepId;

struct Anchor {
    enum class Kind { MoveEnd, Call, Return, Write, Test };

    Kind kind = Kind::MoveEnd;
    std::string name; ///< A function's; for Write, a variable's, a field's or an element's.
    int nth = 1;      ///< Counted within the move.

    bool operator==(const Anchor&) const = default;
};

std::optional<StepId> resolve(const Anchor& anchor, const Playback& playback, std::size_t move);

/// Of the step itself, or else of the nearest earlier one in its move that has one.
Anchor anchorAt(const Playback& playback, StepId step);

/// Such as "call 2 of `mark`".
std::string describe(const Anchor& anchor);

} // namespace glassbox::lesson
