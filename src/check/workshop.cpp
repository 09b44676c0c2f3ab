#include "check/workshop.h"

#include "base/embedded.h"
#include "base/files.h"
#include "base/words.h"
#include "check/machine.h"

#include <atomic>
#include <fmt/core.h>
#include <future>

namespace glassbox {
std::span<const EmbeddedFile> guestFiles();
}

namespace glassbox::check {
namespace {

constexpr int mostSecondsToBuild = 60;

constexpr const char* courseHeader = R"(struct ticTacToeBoard { int curr_player; int points[16]; };
void printBoard(ticTacToeBoard);
void initBoard(ticTacToeBoard&);
bool isEmpty(ticTacToeBoard, int, int);
void mark(ticTacToeBoard&, int, int);
bool boardFull(ticTacToeBoard);
int winner(ticTacToeBoard);
)";

constexpr const char* windowsHeader = R"(#pragma once
#include <stdlib.h>
#include <time.h>
inline void Sleep(unsigned long) {}
inline int getch() { return '\n'; }
inline int _getch() { return '\n'; }
)";

/// What a beginner should do about a compiler's or linker's message.
std::string hintFor(const std::string& message, const SourceFiles& files) {
    const std::pair<const char*, const char*> hints[] = {
        {"expected '}'", "A `{` somewhere above has no `}`."},
        {"function-definition is not allowed", "The function above this line is missing a `}`."},
        {"expected declaration before '}'", "There is a `}` too many, or a `{` is missing above."},
        {"expected unqualified-id",
         "This line may have ended up outside its function: count the braces above it."},
        {"expected ';'", "A `;` is missing, probably at the end of the line before."},
        {"undefined reference", "It is declared but not defined. Check its spelling and "
                                "parameters, and that every file is handed in."},
        {"multiple definition", "Two files define it. A header should hold only prototypes."},
        {"is ambiguous", "Its parameters must be exactly those of its prototype in the header."},
        {"No such file", "That file was not handed in, or exists only on another system."},
        {"stray", "The line has a character such as a curly quote, as word processors write."}};
    for (const auto& [sign, hint] : hints) {
        if (message.find(sign) != std::string::npos) {
            return hint;
        }
    }
    for (const auto& [name, text] : files) {
        if (lowered(text).find("<windows.h>") != std::string::npos) {
            return "If that comes from <windows.h>, which exists only on Windows, remove it.";
        }
        if (name.ends_with(".c")) {
            return "This C file was compiled as C++, where a function must be declared before its "
                   "use.";
        }
    }
    return "";
}

/// Later errors mostly follow from the first.
Finding firstError(const Ran& ran, const SourceFiles& files) {
    Finding finding{"", FindingKind::Compile,
                    "It cannot be built: " + std::string(trimmed(ran.output.substr(0, 300)))};
    if (ran.end != Ran::End::Failed) {
        finding.message = "The compiler did not finish with it, and was stopped.";
        return finding;
    }
    for (const auto& line : split(ran.output, '\n')) {
        const auto error = line.find("error: ");
        const auto link =
            std::min(line.find("undefined reference"), line.find("multiple definition"));
        if (error == std::string::npos && link == std::string::npos) {
            continue;
        }
        const auto place = split(line, ':');
        const std::string file = std::filesystem::path(place[0]).filename();
        if (files.contains(file) && place.size() > 2) {
            finding.file = file;
            finding.line = static_cast<unsigned>(integerIn(place[1]).value_or(0));
        }
        std::string message = line.substr(link != std::string::npos ? link : error + 7, 300);
        message = message.substr(0, message.find("; "));
        std::ranges::replace(message, '`', '\'');
        finding.message =
            trimmed(fmt::format("It does not build: {}. {}", message, hintFor(message, files)));
        break;
    }
    return finding;
}

} // namespace

void inParallel(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> threads;
    while (threads.size() < std::min<std::size_t>(jobs, count)) {
        threads.push_back(std::async(std::launch::async, [&] {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        }));
    }
    for (auto& thread : threads) {
        thread.get();
    }
}

std::vector<std::string> Workshop::withFlags(std::vector<std::string> words) {
    words.insert(words.end(),
                 {"-w", "-Icode", "-isystem", "support", "-Dscanf_s=scanf", "-U_FORTIFY_SOURCE"});
    return words;
}

Workshop::Workshop(GameId game, SourceFiles files, Confinement confinement, unsigned jobs,
                   std::stop_token stop)
    : sandbox_(confinement, std::move(stop)), files_(std::move(files)), jobs_(jobs) {
    layOut(game);
    std::vector<std::vector<std::string>> commands;
    for (std::size_t i = 0; i < units_.size(); ++i) {
        commands.push_back(withFlags({probePath(), "outline", fmt::format("{}.outline", i),
                                      pathOf(units_[i]), "--", "-std=gnu++17"}));
    }
    build(commands);
    for (std::size_t i = 0; i < units_.size(); ++i) {
        outline_.read(readFile(sandbox_.folder() / fmt::format("{}.outline", i), 128));
    }
    dropSpareMains(game);
}

void Workshop::layOut(GameId game) {
    for (const EmbeddedFile& file : guestFiles()) {
        const bool ofTrace = file.name.ends_with(".h") && file.name != "student.h";
        sandbox_.write(fmt::format("support/{}{}", ofTrace ? "trace/" : "", file.name), file.bytes);
    }
    for (const char* name : {"windows.h", "Windows.h", "conio.h", "stdafx.h", "pch.h"}) {
        sandbox_.write(fmt::format("support/{}", name), windowsHeader);
    }

    std::set<std::string> included;
    for (const auto& [name, text] : files_) {
        if (text.find('\0') != std::string::npos) {
            throw DoesNotBuild{
                {"", FindingKind::Compile,
                 "It is not plain text. If it is UTF-16 or a document, save it as UTF-8.", name}};
        }
        // At the end, the guard that a header may lack moves no line.
        sandbox_.write(pathOf(name), withFlatIncludes(text, files_) +
                                         (isHeader(name) ? "\n\n#pragma once\n" : "\n"));
        for (const auto& header : localIncludes(text)) {
            included.insert(header);
        }
    }
    // Windows does not mind the case of a file's name.
    for (const auto& wanted : included) {
        const auto own = std::ranges::find(files_, lowered(wanted),
                                           [](const auto& it) { return lowered(it.first); });
        if (own != files_.end() && !files_.contains(wanted)) {
            sandbox_.write(pathOf(wanted), "#include \"" + own->first + "\"\n");
        } else if (own == files_.end() && game == GameId::TicTacToe4 &&
                   lowered(wanted) == "tictactoeboard.h") {
            sandbox_.write(pathOf(wanted), std::string(courseHeader) + "#pragma once\n");
        }
    }
    for (const auto& [name, text] : files_) {
        if (!isHeader(name) && !included.contains(name)) {
            units_.push_back(name);
        }
    }
}

std::string Workshop::unitHolding(const std::string& file) const {
    std::string holder = file;
    for (std::size_t hops = 0; hops < files_.size() && std::ranges::count(units_, holder) == 0;
         ++hops) {
        const auto includer = std::ranges::find_if(files_, [&](const auto& it) {
            return std::ranges::count(localIncludes(it.second), lowered(holder), lowered) > 0;
        });
        holder = includer == files_.end() ? holder : includer->first;
    }
    return holder;
}

/// Beside a file that has both the functions and a main, the course's main.cpp is one too many.
void Workshop::dropSpareMains(GameId game) {
    std::set<std::string> needed;
    std::set<std::string> withMain;
    for (const Requirement& it : requirementsOf(game)) {
        if (const auto* function = outline_.function(it.name);
            function != nullptr && it.name != "main") {
            needed.insert(function->place.file);
        }
    }
    for (const FunctionFact& it : outline_.functions) {
        if (it.name == "main") {
            withMain.insert(it.place.file);
        }
    }
    if (std::ranges::any_of(withMain, [&](const auto& file) { return needed.contains(file); })) {
        std::erase_if(
            units_, [&](const auto& it) { return withMain.contains(it) && !needed.contains(it); });
    }
    std::vector<std::string> mains = units_;
    std::erase_if(mains, [&](const auto& it) { return !withMain.contains(it); });
    if (mains.size() > 1) {
        throw DoesNotBuild{{"main", FindingKind::Compile,
                            fmt::format("There is a `main` in {}, and a program can have only one. "
                                        "Hand in only the one that is meant.",
                                        joined(mains, " and in "))}};
    }
}

void Workshop::build(const std::vector<std::vector<std::string>>& commands) {
    std::vector<Ran> runs(commands.size());
    inParallel(commands.size(), jobs_, [&](std::size_t i) {
        runs[i] = sandbox_.run({commands[i], true, mostSecondsToBuild});
    });
    for (const Ran& ran : runs) {
        if (ran.end != Ran::End::Succeeded) {
            rejectMachineFaults(ran);
            throw DoesNotBuild{firstError(ran, files_)};
        }
    }
}

} // namespace glassbox::check
