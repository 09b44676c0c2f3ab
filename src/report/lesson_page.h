#pragma once

#include "lesson/lesson.h"

namespace glassbox::report {

enum class Code { Shown, LeftOut };

/// To the questions: under each, until it is clicked, or apart, with room left for the reader's.
enum class Answers { Folded, OnLastPage };

/// A section for each note or, where there are none, for each move. A user's program is run, which
/// blocks. Throws BadInput if it is not built or does not compile.
std::string lessonPage(const lesson::Lesson& lesson, Code code, Answers answers = Answers::Folded);

} // namespace glassbox::report
