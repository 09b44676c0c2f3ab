// The handouts' rules about how the code is written, and advice that needs no run.
#pragma once

#include "check/outline.h"
#include "check/result.h"

namespace glassbox::check {

void applyRules(const SourceFiles& files, const Outline& outline, Result& result);

/// Says that there is no such function, and which of the student's may have been meant.
std::string missingFunction(const Outline& outline, const std::string& name);

} // namespace glassbox::check
