// What the judge reports, one record a line. Each kind lists its members once, for both the judge,
// which writes them, and Glassbox, which reads them.
#pragma once

#include <string>
#include <tuple>
#include <variant>

namespace glassbox::guest {

/// What it takes to run one case again.
struct Case {
    unsigned x = 0;
    unsigned o = 0;
    int cell = -1;
    int roll = -1;
    std::string input;
    std::string call; ///< As C++, where the board does not say it all.
};

/// A kind of case; if every one of them fails, what it says is true of the function.
struct Pattern {
    std::string phrase;
    int missedLine = -1; ///< In place of a phrase: the one of solver::linesOf that is never seen.
    long long failures = 0;
    long long cases = 0;

    void count(bool failed) {
        failures += failed ? 1 : 0;
        ++cases;
    }
};

struct FailureRecord {
    enum class Kind { Wrong, Crash, Timeout };

    std::string function;
    Kind kind = Kind::Wrong;
    Case failing;
    std::string expected;
    std::string actual; ///< Unless it is Wrong, this completes "It ...".
    std::string file;
    int line = 0;

    auto members() {
        return std::tie(function, kind, failing.x, failing.o, failing.cell, failing.roll,
                        failing.input, failing.call, expected, actual, file, line);
    }
};

struct TriedRecord {
    std::string function;
    long long cases = 0;
    long long failures = 0;
    bool cutShort = false;

    auto members() { return std::tie(function, cases, failures, cutShort); }
};

struct PatternRecord {
    std::string function;
    Pattern pattern;

    auto members() {
        return std::tie(function, pattern.phrase, pattern.missedLine, pattern.failures,
                        pattern.cases);
    }
};

struct UncheckedRecord {
    std::string function;
    std::string reason;

    auto members() { return std::tie(function, reason); }
};

struct AdviceRecord {
    std::string function;
    std::string message;

    auto members() { return std::tie(function, message); }
};

/// One process has tried all of its cases.
struct DoneRecord {
    static auto members() { return std::tie(); }
};

/// A line has its kind's index here, and then its members, each after a tab.
using Record = std::variant<FailureRecord, TriedRecord, PatternRecord, UncheckedRecord,
                            AdviceRecord, DoneRecord>;

/// Stands for a newline within a member.
inline constexpr char lineBreak = '\v';

} // namespace glassbox::guest
