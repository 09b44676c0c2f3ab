// A student's source files, from wherever they were handed in.
#pragma once

#include "roster/item.h"
#include "roster/student.h"
#include "toolchain/layout.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace glassbox::check {

struct Submission {
    std::string path;    ///< As it was given; for a flat download, the student's name.
    std::string student; ///< For a gradebook.
    std::vector<std::filesystem::path> sources; ///< Files, folders or zips, perhaps inside a zip.
    /// Why it gets no mark, such as that it is only a PDF. It is then listed, but not built.
    std::string withheld;
    std::optional<roster::Student> who; ///< If it came from a class's download.
    std::vector<std::string> notes;     ///< Sentences on what was left out, such as a backup.
};

/// Texts by the names that the student gave the files.
using SourceFiles = std::map<std::string, std::string>;

using roster::isSourceFile;
using toolchain::isHeader;

/// Throws BadInput if there is no such file or folder, or it is a zip that cannot be read.
Submission submissionAt(const std::vector<std::filesystem::path>& sources);
/// A single file brings the headers beside it that it includes. Throws BadInput at the limits.
SourceFiles readSources(const Submission& submission);
/// Changes when any of the files is saved.
std::string fingerprintOf(const Submission& submission);

/// The names between quotes in its #include lines, without their folders.
std::vector<std::string> localIncludes(std::string_view text);

struct Class {
    std::vector<Submission> submissions;
    std::vector<std::string> unplaced; ///< Each with the reason.
};

/// From a course site's download, as a folder or a zip. Throws BadInput if it has no students.
Class classIn(const std::filesystem::path& download);

} // namespace glassbox::check
