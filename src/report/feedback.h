// The results of a check, for a terminal, a gradebook or a browser.
#pragma once

#include "check/result.h"

namespace glassbox::report {

std::string drawn(const games::Picture& picture);

std::string feedbackText(const check::Result& result);
std::string feedbackPage(const check::Result& result);
std::string classSummary(const std::vector<check::Result>& results);
/// A row per student and a column per requirement.
std::string gradebook(check::GameId game, const std::vector<check::Result>& results);

} // namespace glassbox::report
