#include "check/submission_build.h"

#include "base/embedded.h"
#include "base/words.h"
#include "toolchain/diagnostics.h"

#include <algorithm>
#include <set>

namespace glassbox {
std::span<const EmbeddedFile> judgeFiles();
}

namespace glassbox::check {
namespace {

using toolchain::Layout;

constexpr const char* courseHeaderName = "ticTacToeBoard.h";
constexpr const char* courseHeader = R"(struct ticTacToeBoard { int curr_player; int points[16]; };
void printBoard(ticTacToeBoard);
void initBoard(ticTacToeBoard&);
bool isEmpty(ticTacToeBoard, int, int);
void mark(ticTacToeBoard&, int, int);
bool boardFull(ticTacToeBoard);
int winner(ticTacToeBoard);
)";

std::vector<toolchain::SourceFile> withCourseHeader(GameId game, const SourceFiles& files) {
    std::vector<toolchain::SourceFile> all;
    bool included = false;
    bool handedIn = false;
    for (const auto& [name, text] : files) {
        all.push_back({name, text});
        included = included ||
                   std::ranges::count(localIncludes(text), lowered(courseHeaderName), lowered) > 0;
        handedIn = handedIn || lowered(name) == lowered(courseHeaderName);
    }
    if (game == GameId::TicTacToe4 && included && !handedIn) {
        all.push_back({courseHeaderName, courseHeader});
    }
    return all;
}

/// Later errors mostly follow from the first.
Finding findingIn(const std::string& output, const probe::Files& files) {
    const auto errors = toolchain::errorsIn(output, files);
    if (errors.empty()) {
        return {"", FindingKind::Compile,
                "It cannot be built: " + std::string(trimmed(output.substr(0, 300)))};
    }
    const toolchain::Diagnostic error = toolchain::atItsCause(errors[0], files);
    const std::string message =
        fmt::format("It does not build: {}. {}", error.message.substr(0, error.message.find("; ")),
                    toolchain::explanationOf(error, files));
    return {"", FindingKind::Compile, std::string(trimmed(message)),
            error.path.empty() ? "" : Layout::nameOf(error.path), error.line};
}

} // namespace

SubmissionBuild::SubmissionBuild(GameId game, const SourceFiles& files,
                                 toolchain::Confinement confinement, unsigned jobs,
                                 const std::stop_token& stop)
    : code_{withCourseHeader(game, files)}, layout_(code_.files), sandbox_(confinement),
      compilers_(sandbox_, layout_, {.jobs = jobs, .permissive = true, .stop = stop}),
      units_(layout_.units()) {
    for (const EmbeddedFile& file : judgeFiles()) {
        sandbox_.write(fmt::format("support/{}", file.name), file.bytes);
    }
    readOutline();
    dropSpareMains(game);
}

void SubmissionBuild::readOutline() {
    const auto trees =
        treesFrom(compilers_.dump(layout_.files(), toolchain::Standard::Cpp17), layout_);
    for (const probe::Tree& tree : trees) {
        code_.outline.add(tree, layout_.files());
    }
    if (trees.size() < units_.size()) {
        compileAlone();
        throw toolchain::MachineFault("g++ accepts this code, but clang could not read it.");
    }
}

std::string SubmissionBuild::unitHolding(const std::string& name) const {
    return layout_.unitHolding(Layout::pathOf(name));
}

/// Beside a file that has both the functions and a main, the course's main.cpp is one too many.
void SubmissionBuild::dropSpareMains(GameId game) {
    std::set<std::string> needed;
    for (const Requirement& it : requirementsOf(game)) {
        if (const auto* function = outline().function(it.name);
            function != nullptr && it.name != "main") {
            needed.insert(function->place.file);
        }
    }
    std::set<std::string> withMain;
    for (const FunctionFact& it : outline().functions) {
        if (it.name == "main") {
            withMain.insert(it.place.file);
        }
    }
    const bool oneIsNeeded =
        std::ranges::any_of(withMain, [&](const auto& file) { return needed.contains(file); });
    std::vector<std::string> kept;
    for (const std::string& file : withMain) {
        if (std::ranges::count(units_, Layout::pathOf(file)) == 0) {
            continue;
        }
        if (oneIsNeeded && !needed.contains(file)) {
            std::erase(units_, Layout::pathOf(file));
            std::erase_if(code_.files, [&](const auto& it) { return it.name == file; });
            notes_.push_back(fmt::format("Left out as a second `main`: {}.", file));
        } else {
            kept.push_back(file);
        }
    }
    if (kept.size() > 1) {
        throw BuildFailure{{"main", FindingKind::Compile,
                            fmt::format("There is a `main` in {}, and a program can have only one. "
                                        "Hand in only the one that is meant.",
                                        joined(kept, " and in "))}};
    }
}

std::vector<std::string> SubmissionBuild::gccWith(const std::vector<std::string>& words) const {
    auto command = compilers_.gcc(toolchain::Standard::Cpp20);
    command.insert(command.end(), {"-isystem", "support", "-fmax-errors=1"});
    command.insert(command.end(), words.begin(), words.end());
    return command;
}

void SubmissionBuild::runTools(const std::vector<std::vector<std::string>>& commands) const {
    const toolchain::ToolOutput output = compilers_.runTools(commands);
    if (output.succeeded) {
        return;
    }
    Finding finding = findingIn(output.messages, layout_.files());
    // A missing last `}` shows only in the judge's text, which comes after the student's.
    if (finding.file.empty()) {
        compileAlone();
    }
    throw BuildFailure{std::move(finding)};
}

void SubmissionBuild::compileAlone() const {
    std::vector<std::vector<std::string>> commands;
    commands.reserve(units_.size());
    for (const std::string& unit : units_) {
        commands.push_back(gccWith({"-fsyntax-only", "-xc++", unit}));
    }
    if (const toolchain::ToolOutput output = compilers_.runTools(commands); !output.succeeded) {
        throw BuildFailure{findingIn(output.messages, layout_.files())};
    }
}

} // namespace glassbox::check
