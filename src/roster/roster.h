// Who handed in what, read from a course site's download. Everyone in it gets exactly one row.
#pragma once

#include "roster/student.h"

#include <filesystem>
#include <string>
#include <vector>

namespace glassbox::roster {

struct Row {
    std::string label; ///< No other row has the same.
    Student student;
    /// The files, folders and zips of the latest attempt, for filesIn. They may be inside zips.
    std::vector<std::filesystem::path> sources;
    std::vector<std::string> notes; ///< Sentences, such as that there was an earlier attempt.
    std::string doubt;              ///< Why no mark should be given, if none should.
};

struct Roster {
    std::vector<Row> rows;
    std::vector<std::string> unplaced; ///< What is in no row, each as "name: reason".
};

/// From a folder or a zip. Throws BadInput if it cannot be read, or no student can be found in it.
Roster readRoster(const std::filesystem::path& download);

} // namespace glassbox::roster
