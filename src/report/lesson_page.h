#pragma once

#include "lesson/lesson.h"

namespace glassbox::report {

enum class Code { Shown, LeftOut };

/// A section for each note or, where there are none, for each move.
std::string lessonPage(const lesson::Lesson& lesson, Code code);

} // namespace glassbox::report
