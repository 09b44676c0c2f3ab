// A user's program's values and problems, as docs/commands.md gives them.
#pragma once

#include "app/commands/json.h"
#include "games/problems.h"

namespace glassbox::app {

Json valueAsJson(const trace::Moment& moment, const std::optional<trace::Value>& value);
/// The globals, and the variables of each running call.
Json variablesAsJson(const trace::Moment& moment);
Json problemsAsJson(const std::vector<games::Problem>& problems);
/// The list of one problem, with the compiler's own words.
Json problemsAsJson(const toolchain::CompileError& error);

} // namespace glassbox::app
