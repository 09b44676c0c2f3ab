// A student's source files, from wherever they were handed in.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace glassbox::check {

struct Submission {
    std::string path;    ///< As it was given; for a flat download, the student's name.
    std::string student; ///< For a gradebook.
    std::vector<std::filesystem::path> sources; ///< The files or the folder that it is read from.
    /// Why it gets no mark, such as that it is only a PDF. It is then listed, but not built.
    std::string withheld;
};

/// Texts by the names that the student gave the files.
using SourceFiles = std::map<std::string, std::string>;

bool isHeader(std::string_view name);
/// Whether it has the name of a C or C++ file.
bool isSourceFile(const std::filesystem::path& path);

/// Throws BadInput if there is no such file or folder.
Submission submissionAt(const std::vector<std::filesystem::path>& sources);
/// A single file brings the headers beside it that it includes. Throws BadInput at the limits.
SourceFiles readSources(const Submission& submission);
/// Changes when any of the files is saved.
std::string fingerprintOf(const Submission& submission);

/// The names between quotes in its #include lines.
std::vector<std::string> localIncludes(std::string_view text);

struct Class {
    std::vector<Submission> submissions;
    std::vector<std::string> unplaced; ///< Each with the reason.
};

/// From a course site's download: a folder per student, or files such as name_123_456_play-1.cpp.
Class classIn(const std::filesystem::path& folder);

} // namespace glassbox::check
