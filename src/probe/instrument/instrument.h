// A whole program in; one source file out, with hooks and its listing.
#pragma once

#include <string>
#include <vector>

namespace glassbox::probe {

struct Job {
    /// Where more than one has a `main`, the last file's is the program's.
    std::vector<std::string> files;
    /// Names of files whose functions run without being recorded.
    std::vector<std::string> opaqueFiles;
    std::vector<std::string> compilerFlags;
    /// The output defines `glassbox::programs::NAME::gb_program`.
    std::string name = "instrumented";
    bool keepText = true;
};

struct Instrumented {
    std::string code;
    std::vector<std::string> reports;
};

/// Throws std::runtime_error with the first error if the program does not compile.
Instrumented instrument(const Job& job);

} // namespace glassbox::probe
