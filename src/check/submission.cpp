#include "check/submission.h"

#include "games/bad_input.h"
#include "games/words.h"
#include "lesson/files.h"

#include <algorithm>
#include <optional>
#include <set>

namespace glassbox::check {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostFiles = 50;
constexpr std::size_t mostMebibytesInAFile = 1;

bool isNumber(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool isClutter(const fs::path& path) {
    static const std::set<std::string> names{"__MACOSX", "CMakeFiles", "build", "Debug", "Release"};
    return path.filename().string().starts_with('.') || names.contains(path.filename());
}

struct Renamed {
    std::string student;
    std::string original;
    long long upload = 0; ///< The 1 of play-1.cpp.
};

/// Canvas writes name_[LATE_]123_456_file, and Blackboard task_name_attempt_date_file.
std::optional<Renamed> undoRenaming(const std::string& name) {
    const auto parts = split(name, '_');
    for (std::size_t i = 1; i + 2 < parts.size(); ++i) {
        const bool canvas = isNumber(parts[i]) && isNumber(parts[i + 1]);
        if (!canvas && parts[i] != "attempt") {
            continue;
        }
        const std::size_t nameEnd = lowered(parts[i - 1]) == "late" && i > 1 ? i - 1 : i;
        const fs::path file = joined(std::span(parts).subspan(i + 2), "_");
        Renamed renamed{canvas ? joined(std::span(parts).first(nameEnd), "_") + "_" + parts[i]
                               : parts[i - 1]};
        std::string stem = file.stem();
        if (const auto dash = stem.rfind('-');
            dash != std::string::npos && isNumber(stem.substr(dash + 1))) {
            renamed.upload = integerIn(stem.substr(dash + 1)).value_or(0);
            stem.resize(dash);
        }
        renamed.original = stem + file.extension().string();
        return renamed;
    }
    return std::nullopt;
}

std::set<fs::path> entriesOf(const fs::path& folder) {
    std::set<fs::path> entries;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, error)) {
        // A link in a download could point at the marker's own files.
        if (!entry.is_symlink() && !isClutter(entry.path())) {
            entries.insert(entry.path());
        }
    }
    if (error) {
        throw BadInput("Cannot read {}: {}.", folder.string(), error.message());
    }
    return entries;
}

void addFilesIn(const fs::path& folder, std::vector<fs::path>& files) {
    const auto entries = entriesOf(folder);
    for (const auto& entry : entries) {
        if (fs::is_regular_file(entry) && isSourceFile(entry)) {
            files.push_back(entry);
        }
    }
    for (const auto& entry : entries) {
        if (fs::is_directory(entry) && files.size() <= mostFiles) {
            addFilesIn(entry, files);
        }
    }
}

std::vector<fs::path> filesOf(const Submission& submission) {
    std::vector<fs::path> files;
    for (const auto& source : submission.sources) {
        if (fs::is_directory(source)) {
            addFilesIn(source, files);
        } else {
            files.push_back(source);
        }
    }
    if (submission.sources.size() == 1 && !fs::is_directory(submission.sources[0])) {
        const auto neighbours = entriesOf(files[0].parent_path());
        for (std::size_t i = 0; i < files.size() && i <= mostFiles; ++i) {
            for (const auto& name : localIncludes(readFile(files[i], mostMebibytesInAFile))) {
                const auto found =
                    std::ranges::find(neighbours, lowered(name), [](const fs::path& it) {
                        return lowered(it.filename().string());
                    });
                if (found != neighbours.end() && isSourceFile(*found) &&
                    std::ranges::count(files, *found) == 0) {
                    files.push_back(*found);
                }
            }
        }
    }
    return files;
}

} // namespace

bool isHeader(std::string_view name) {
    return lowered(fs::path(name).extension().string()).starts_with(".h");
}

bool isSourceFile(const fs::path& path) {
    static const std::set<std::string> extensions{".cpp", ".cc", ".cxx", ".c++",
                                                  ".c",   ".h",  ".hpp", ".hh"};
    return extensions.contains(lowered(path.extension().string()));
}

std::vector<std::string> localIncludes(std::string_view text) {
    std::vector<std::string> names;
    for (const auto& line : split(text, '\n')) {
        const auto pieces = split(line, '"');
        if (pieces.size() >= 3 && pieces[0].find('#') < pieces[0].find("include") &&
            trimmed(pieces[0]).ends_with("include") && pieces[0].find('/') == std::string::npos) {
            names.push_back(pieces[1]);
        }
    }
    return names;
}

Submission submissionAt(const std::vector<fs::path>& sources) {
    for (const auto& source : sources) {
        if (std::error_code ignored; !fs::exists(source, ignored)) {
            throw BadInput("There is no file or folder called {}.", source.string());
        }
    }
    const fs::path whole = (fs::absolute(sources.at(0)) / "").lexically_normal().parent_path();
    return {sources[0], fs::is_directory(whole) ? whole.filename().string() : sources[0].string(),
            sources};
}

SourceFiles readSources(const Submission& submission) {
    const auto paths = filesOf(submission);
    if (paths.size() > mostFiles) {
        throw BadInput("A submission may have at most {} source files.", mostFiles);
    }
    SourceFiles files;
    for (const auto& path : paths) {
        const auto renamed = undoRenaming(path.filename());
        std::string name = renamed ? renamed->original : path.filename().string();
        // The name goes into #include lines, command lines and the columns of an outline.
        std::ranges::replace_if(
            name,
            [](char it) { return it == '"' || it == '\\' || it == ':' || (it >= 0 && it < ' '); },
            '_');
        files.emplace(name, readFile(path, mostMebibytesInAFile));
    }
    return files;
}

std::string fingerprintOf(const Submission& submission) {
    std::string fingerprint;
    try {
        for (const auto& path : filesOf(submission)) {
            std::error_code ignored;
            fingerprint +=
                fmt::format("{} {} ", path.string(),
                            fs::last_write_time(path, ignored).time_since_epoch().count());
        }
    } catch (const BadInput&) { // An editor may be halfway through saving.
    }
    return fingerprint;
}

Class classIn(const fs::path& folder) {
    Class found;
    std::map<std::string, std::map<std::string, std::pair<long long, fs::path>>> uploads;
    const auto leaveOut = [&](const fs::path& file, std::string_view why) {
        found.unplaced.push_back(fmt::format("{}: {}", file.filename().string(), why));
    };
    for (const auto& entry : entriesOf(folder)) {
        const auto renamed = undoRenaming(entry.filename());
        if (fs::is_directory(entry)) {
            found.submissions.push_back(submissionAt({entry}));
        } else if (!isSourceFile(entry)) {
            leaveOut(entry,
                     entry.extension() == ".zip" ? "unzip it into a folder" : "not a C++ file");
        } else if (!renamed) {
            leaveOut(entry, "its name does not say whose it is");
        } else {
            std::pair upload{renamed->upload, entry};
            auto [kept, isFirst] = uploads[renamed->student].emplace(renamed->original, upload);
            if (!isFirst) {
                leaveOut(std::min(upload, kept->second).second, "a later upload replaces it");
                kept->second = std::max(upload, kept->second);
            }
        }
    }
    for (const auto& [student, files] : uploads) {
        Submission& submission = found.submissions.emplace_back(Submission{student, student});
        for (const auto& [name, upload] : files) {
            submission.sources.push_back(upload.second);
        }
    }
    return found;
}

} // namespace glassbox::check
