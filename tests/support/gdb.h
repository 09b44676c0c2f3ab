// The plain assignments, as a compiler and gdb see them.
#pragma once

#include "support/shell.h"

#include <map>

namespace glassbox::test {

std::string assignmentFolder(std::string_view name);

/// Builds it with `g++ *.cpp` and the flags. Its rand() is then the sandbox's, with seed 1.
std::string buildPlain(const ScratchFolder& folder, std::string_view name,
                       const std::vector<std::string>& flags = {});

/// Where gdb stopped: before the line runs.
struct GdbStop {
    std::string file;
    unsigned line = 0;
    /// Such as "main:board.points[3]", for every frame.
    std::map<std::string, long long> values;
};

struct GdbRun {
    std::vector<GdbStop> stops;
    double seconds = 0; ///< Of the stepping alone.
};

GdbRun stepWithGdb(std::string_view name, std::string_view input);

} // namespace glassbox::test
