#include "toolchain/diagnostics.h"

#include "base/words.h"
#include "toolchain/code_text.h"
#include "toolchain/layout.h"

#include <algorithm>
#include <filesystem>

namespace glassbox::toolchain {
namespace {

constexpr std::size_t longestMessage = 400;
constexpr std::size_t longestCompilerText = 3000;
constexpr auto notFound = std::string_view::npos;

struct Place {
    std::string path;
    unsigned line = 0;
    unsigned column = 0;
};

/// The `path:line:column` that a line of output starts with, if it is in one of the files.
std::optional<Place> placeAtStartOf(std::string_view text, const probe::Files& files) {
    for (const std::string_view lead : {"In file included from ", "from ", "ld: "}) {
        if (const auto at = text.find(lead);
            at != notFound && at < text.find('/', 10) && at < text.find(Layout::codeFolder)) {
            text.remove_prefix(at + lead.size());
        }
    }
    const auto parts = split(text.substr(0, text.find_last_not_of(',') + 1), ':');
    std::string path = parts[0];
    for (std::size_t i = 1; i < parts.size(); path += ":" + parts[i++]) {
        const auto line = integerIn(parts[i]);
        // The linker gives whole paths.
        const std::string normal = "/" + std::filesystem::path(path).lexically_normal().string();
        const auto own = std::ranges::find_if(
            files, [&](const auto& it) { return normal.ends_with("/" + it.first); });
        if (line && own != files.end()) {
            const auto column = i + 1 < parts.size() ? integerIn(parts[i + 1]) : std::nullopt;
            return Place{own->first, static_cast<unsigned>(*line),
                         static_cast<unsigned>(column.value_or(0))};
        }
    }
    return std::nullopt;
}

/// Such as "   12 |     cout << x;", under an error.
bool quotesSource(std::string_view line) {
    const auto first = line.find_first_not_of(" +0123456789");
    return first != notFound && line[first] == '|';
}

std::optional<Diagnostic> errorOn(std::string_view line) {
    for (const std::string_view sign : {": undefined reference to ", ": multiple definition of "}) {
        if (const auto at = line.find(sign); at != notFound) {
            std::string message(line.substr(at + 2, longestMessage));
            message = message.substr(0, message.find("; "));
            std::ranges::replace(message, '`', '\'');
            return Diagnostic{.message = message, .fromLinker = true};
        }
    }
    for (const std::string_view sign : {": error: ", ": fatal error: ", ": Error: "}) {
        // A tool's own summary, as in "collect2: error: ld returned 1", has no line.
        if (const auto at = line.find(sign); at != notFound && line.find(':') < at) {
            return Diagnostic{.message =
                                  std::string(line.substr(at + sign.size(), longestMessage))};
        }
    }
    return std::nullopt;
}

void moveTo(const Place& place, Diagnostic& error) {
    error.path = place.path;
    error.line = place.line;
    error.column = place.column;
}

/// Without the folders of the build, which the user has never seen.
std::string inUsersTerms(std::string_view output, const probe::Files& files) {
    std::vector<std::string> lines = split(trimmed(output.substr(0, longestCompilerText)), '\n');
    std::erase_if(lines, [](const auto& it) { return it.starts_with("compilation terminated"); });
    for (std::string& line : lines) {
        for (const auto& file : files) {
            for (auto at = line.find(file.first + ":"); at != notFound && !quotesSource(line);
                 at = line.find(file.first + ":", at + 1)) {
                const auto start = line.rfind(' ', at) + 1;
                line.erase(start, at + Layout::codeFolder.size() - start);
            }
        }
    }
    return joined(lines, "\n");
}

} // namespace

std::vector<Diagnostic> errorsIn(std::string_view output, const probe::Files& files) {
    std::vector<Diagnostic> errors;
    // For an error inside the library, g++ names the user's line before it, and clang after it.
    std::optional<Place> before;
    bool wantsPlace = false;
    for (const std::string& line : split(output, '\n')) {
        if (quotesSource(line)) {
            continue;
        }
        const auto place = placeAtStartOf(line, files);
        if (auto error = errorOn(line)) {
            moveTo(place.value_or(before.value_or(Place{})), *error);
            errors.push_back(std::move(*error));
            wantsPlace = !place;
            before.reset();
        } else if (const auto note = line.find(": note: "); note != notFound && !errors.empty()) {
            errors.back().notes.push_back(line.substr(note + 8, longestMessage));
            (place ? errors.back().notesOwnCode : errors.back().notesLibrary) = true;
            if (wantsPlace && place && line.find(" in ", note) != notFound) {
                moveTo(*place, errors.back());
                wantsPlace = false;
            }
        } else if (place && (!before || line.find("required from here") != notFound)) {
            before = place;
        }
    }
    return errors;
}

Diagnostic atItsCause(Diagnostic error, const probe::Files& files) {
    const bool lacksSemicolon = error.message.starts_with("expected ';' before") ||
                                error.message.starts_with("expected ',' or ';' before") ||
                                error.message.starts_with("expected initializer before");
    if (!lacksSemicolon || error.path.empty()) {
        return error;
    }
    const std::string code = bareCode(files.at(error.path));
    const auto before = std::string_view(code).substr(0, offsetOf(code, error.line, error.column));
    const auto last = before.find_last_not_of(" \t\r\n");
    if (last != notFound && before.find('\n', last) != notFound) {
        error.line -= static_cast<unsigned>(std::ranges::count(before.substr(last), '\n'));
        error.column = static_cast<unsigned>(last + 1 - before.rfind('\n', last));
        error.notes.emplace_back("the line ends without ';'");
    }
    return error;
}

bool lacksDefinition(const CompileError& error) {
    return has(error.compilerText, "undefined reference");
}

std::string undefinedNameIn(const CompileError& error) {
    const auto errors = errorsIn(error.compilerText, {});
    if (errors.empty() || !errors[0].message.starts_with("undefined reference")) {
        return "";
    }
    const std::string symbol = quotedIn(errors[0].message, 0);
    return symbol.substr(0, symbol.find_first_of("(["));
}

std::string_view excerptOf(std::string_view output) {
    constexpr std::size_t longestExcerpt = 300;
    return trimmed(output.substr(0, longestExcerpt));
}

std::optional<CompileError> firstErrorIn(std::string_view output, const probe::Files& files,
                                         Rewording asGcc) {
    const auto errors = errorsIn(output, files);
    if (errors.empty()) {
        return std::nullopt;
    }
    const Diagnostic error =
        atItsCause(asGcc != nullptr ? asGcc(errors[0], files) : errors[0], files);
    const std::string explanation = explanationOf(error, files);
    return CompileError{error.path.empty() ? "" : Layout::nameOf(error.path), error.line,
                        error.column, explanation.empty() ? errors[0].message : explanation,
                        inUsersTerms(output, files)};
}

} // namespace glassbox::toolchain
