// A test's `match`. Only this file's source has <regex>, which is slow to compile.
#pragma once

#include "base/bad_input.h"
#include "trace/listing.h"

#include <functional>

namespace glassbox::check {

/// The library's matcher recurses for each character, so it is given no more than this.
inline constexpr std::size_t mostBytesMatched = 8000;

/// The expression is at fault, whoever printed the output.
struct MatchTooHard : BadInput {
    MatchTooHard()
        : BadInput("The assignment's `match` is too much work on this output. A repeated group, "
                   "as in `(\\d+ ?)+`, is the usual cause.") {}
};

/// The parts of an output that the groups of each match capture, or else the whole of each match.
/// Throws MatchTooHard.
using Captures = std::function<std::vector<trace::Extent>(std::string_view output)>;

/// Throws BadInput, with the reason alone, if it is not a regular expression.
Captures capturesOf(const std::string& expression, bool anyCase);

} // namespace glassbox::check
