// The variables of a program that Glassbox knows nothing else about.
#pragma once

#include "trace/moment.h"

namespace glassbox::games {

/// The globals, or one running call.
struct Scope {
    std::string function;                        ///< Empty for the globals.
    std::vector<const trace::Object*> variables; ///< Oldest first.
};

/// The globals, and then each call from the outermost. A static variable is its function's.
std::vector<Scope> scopesAt(const trace::Moment& moment);

/// Where a run is best seen from: as `main` returns, or else where it waits or was stopped.
trace::StepId finalStepOf(const trace::Trace& trace);

/// One index on the way from a variable to a cell.
struct Subscript {
    trace::Id index = 0;
    trace::Id length = 0;
    trace::Id stride = 0; ///< In cells.
};

struct CellLayout {
    trace::Kind kind = trace::Kind::Opaque;
    std::vector<Subscript> subscripts; ///< From the outermost array that holds it.
};

CellLayout layoutOf(const trace::Trace& trace, trace::CellId cell);

} // namespace glassbox::games
