#include "toolchain/data_files.h"

#include "base/bad_input.h"
#include "base/files.h"
#include "base/words.h"
#include "toolchain/code_text.h"

#include <algorithm>
#include <set>

namespace glassbox::toolchain {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostMebibytesNamed = 8;
constexpr std::size_t mostMebibytesUnnamed = 1;
constexpr std::size_t mostDataFiles = 100;

std::set<std::string> textsInQuotes(const std::vector<SourceFile>& code) {
    std::set<std::string> texts;
    for (const SourceFile& file : code) {
        std::size_t at = 0;
        bool inside = false;
        for (const std::string& piece : split(bareCode(file.text), '"')) {
            if (inside) {
                texts.insert(fs::path(file.text.substr(at, piece.size())).lexically_normal());
            }
            at += piece.size() + 1;
            inside = !inside;
        }
    }
    return texts;
}

bool endsLikeData(const fs::path& path) {
    static const std::set<std::string> endings{".txt", ".csv", ".tsv", ".dat", ".data", ".in"};
    return endings.contains(lowered(path.extension().string()));
}

/// Not by way of `..` or a link, which could bring in any of the user's files.
bool isFileWithin(const fs::path& folder, const std::string& name) {
    std::error_code ignored;
    return fs::is_regular_file(folder / name, ignored) && fs::path(name).is_relative() &&
           !name.starts_with('.') &&
           fs::canonical(folder / name, ignored) == fs::canonical(folder, ignored) / name;
}

void addUpTo(std::size_t mostMebibytes, const fs::path& folder, const std::set<std::string>& names,
             Gathered& gathered) {
    std::vector<std::pair<std::uintmax_t, std::string>> smallestFirst;
    for (const std::string& name : names) {
        std::error_code ignored;
        if (isFileWithin(folder, name) &&
            std::ranges::count(gathered.dataFiles, name, &SourceFile::name) == 0) {
            smallestFirst.emplace_back(fs::file_size(folder / name, ignored), name);
        }
    }
    std::ranges::sort(smallestFirst);
    std::uintmax_t room = mostMebibytes << 20;
    for (std::size_t i = 0; i < smallestFirst.size(); ++i) {
        const auto& [size, name] = smallestFirst[i];
        if (size > room || gathered.dataFiles.size() == mostDataFiles) {
            const std::size_t more = smallestFirst.size() - i - 1;
            gathered.notes.push_back(fmt::format(
                "The program cannot read {}{}: it gets at most {} data files, with {} MiB of those "
                "that its code names and {} MiB of others.",
                name, more > 0 ? " and " + counted(more, "other file") : "", mostDataFiles,
                mostMebibytesNamed, mostMebibytesUnnamed));
            return;
        }
        room -= size;
        try {
            gathered.dataFiles.push_back({name, readFile(folder / name, mostMebibytes)});
        } catch (const BadInput& error) {
            gathered.notes.emplace_back(error.what());
        }
    }
}

} // namespace

std::vector<fs::path> entriesOf(const fs::path& folder) {
    constexpr std::size_t mostEntries = 5000;
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator it(folder, error); it != end(it) && paths.size() < mostEntries;
         it.increment(error)) {
        if (!it->path().filename().string().starts_with('.')) {
            paths.push_back(it->path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

void addDataFiles(const fs::path& folder, Gathered& gathered) {
    const auto named = textsInQuotes(gathered.sources.code);
    addUpTo(mostMebibytesNamed, folder, named, gathered);
    std::set<std::string> others;
    for (const fs::path& path : entriesOf(folder)) {
        if (endsLikeData(path) && !named.contains(path.filename())) {
            others.insert(path.filename());
        }
    }
    addUpTo(mostMebibytesUnnamed, folder, others, gathered);
}

} // namespace glassbox::toolchain
