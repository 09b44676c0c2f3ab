// What went wrong in a user's program.
#pragma once

#include "games/user_program.h"

namespace glassbox::games {

enum class ProblemKind {
    Compile,
    OutOfBounds,
    NullPointer,
    DivideByZero,
    NoReturn,
    Exception,
    TooDeep,
    TooLong,
    Crash,
    NoValue ///< The run goes on.
};

struct Problem {
    ProblemKind kind{};
    std::string message; ///< Code is in backquotes.
    std::string file;
    unsigned line = 0;
    std::optional<StepId> step; ///< Nothing if the program never started.
};

/// In the order of their steps, and once for each place in the code. It reads the whole trace.
std::vector<Problem> problemsIn(const trace::Trace& trace);
Problem problemOf(const toolchain::CompileError& error);

/// Such as "out-of-bounds".
std::string_view nameOf(ProblemKind kind);

} // namespace glassbox::games
