// Plain programs, as a compiler and gdb see them.
#pragma once

#include "support/shell.h"
#include "trace/trace.h"

#include <map>

namespace glassbox::test {

std::string assignmentFolder(std::string_view name);

/// Builds all the source files of a folder with g++ and the flags, and returns the program, which
/// is in `output`. Its rand() and time() are then those of a trace::Script with seed 1.
std::string buildPlain(const std::filesystem::path& sources, const std::filesystem::path& output,
                       const std::vector<std::string>& flags = {});

/// Where gdb stopped: before the line runs.
struct GdbStop {
    std::string file;
    unsigned line = 0;
    int call = 0; ///< Tells one frame from all others.
    /// Such as "1:board.points[3]", after the frame's depth, which is 0 for what is static. A real
    /// number is a double's bits.
    std::map<std::string, long long> values;
};

struct GdbRun {
    std::vector<GdbStop> stops;
    double seconds = 0; ///< Of the stepping alone.
};

/// The plain build of a folder, from the first line of `main` to its last.
GdbRun stepWithGdb(const std::filesystem::path& sources, std::string_view input);

/// How many values were compared. Throws at the first line or value that is not the same in both.
int compareWithGdb(const trace::Trace& trace, const GdbRun& gdb);

} // namespace glassbox::test
