// What checking one submission found.
#pragma once

#include "check/submission.h"
#include "games/tictactoe.h"

#include <memory>

namespace glassbox::check {

using games::GameId;

enum class Verdict { Pass, Fail, Error, Unchecked };
enum class FindingKind { Wrong, Crash, Timeout, Compile, Rule, Advice };

std::string_view nameOf(Verdict verdict);
std::string_view nameOf(FindingKind kind);

/// One call of a student's function, which can be made again and stepped through.
struct FunctionCall {
    std::string function; ///< "main" for the whole program.
    std::optional<solver::Position> position;
    std::optional<int> cell;
    std::optional<int> roll;
    std::string input;
    std::string expression; ///< Where there is no board.
};

struct Finding {
    std::string function;
    FindingKind kind = FindingKind::Wrong;
    std::string message;
    std::string file;
    unsigned line = 0;
    std::string expected;
    std::string actual;
    std::optional<std::vector<std::string>> moves; ///< A shortest game that shows it.
    std::optional<FunctionCall> call;
    std::string pattern; ///< Such as "never sees a win in column 2".
    std::string extent;  ///< Such as "Fails on 12 of 5,478 positions."

    bool isFault() const { return kind != FindingKind::Rule && kind != FindingKind::Advice; }
};

/// A line of the handout, and who judges it.
struct Requirement {
    enum class By { Behaviour, Rule, Marker };

    std::string name;
    By by = By::Marker;
    std::string about;
    Verdict status = Verdict::Unchecked;
    std::string reason; ///< Why it was not checked.
};

struct BuiltCode;

struct Result {
    GameId game{};
    Submission submission;
    Verdict verdict = Verdict::Unchecked;
    std::vector<Requirement> requirements;
    std::vector<Finding> findings;
    /// The check was cut short, through no fault of the code. The submission's `withheld` says why.
    bool unfinished = false;
    std::shared_ptr<const BuiltCode> code; ///< For check/stepping.h. Null unless it built.

    Requirement& requirement(std::string_view name);
    /// Such as "behaviour correct, 2 rules broken, 1 not checked", and then the submission's
    /// notes, or why it gets no mark.
    std::string summary() const;
    /// The command that opens the finding in the window.
    std::string commandFor(const Finding& finding) const;
};

/// Every requirement of the game's handout, none of them checked yet.
std::vector<Requirement> requirementsOf(GameId game);

/// How many submissions have each fault, the commonest first.
std::vector<std::pair<std::string, int>> commonFaults(const std::vector<Result>& results);

/// The board of a finding, with the line that was missed, or the cell in question, marked.
std::optional<games::Picture> pictureOf(GameId game, const Finding& finding);

} // namespace glassbox::check
