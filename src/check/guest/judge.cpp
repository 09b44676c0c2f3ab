#include "check/guest/judge.h"

#include <algorithm>
#include <unistd.h>

namespace glassbox::guest {
namespace {

void sendRecord(std::initializer_list<std::string> columns) {
    constexpr std::size_t longestColumn = 600;
    std::string line;
    for (std::string column : columns) {
        std::ranges::replace(column, '\t', ' ');
        std::ranges::replace(column, '\n', '\v');
        line += (line.empty() ? "" : "\t") + column.substr(0, longestColumn);
    }
    send(line);
}

} // namespace

Trial::~Trial() {
    if (cases_ > 0) {
        sendRecord({"tried", function_, std::to_string(cases_), std::to_string(failures_),
                    over_ ? "some" : "all"});
    }
    for (const Pattern& it : patterns) {
        sendRecord({"pattern", function_, it.phrase, std::to_string(it.failures),
                    std::to_string(it.cases)});
    }
}

void Trial::failure(const char* kind, const Case& it, const std::string& expected,
                    const Mishap& actual) {
    sendRecord({"failure", function_, kind, std::to_string(it.x), std::to_string(it.o),
                std::to_string(it.cell), std::to_string(it.roll), it.input, it.call, expected,
                actual.what, actual.file, std::to_string(actual.line)});
}

void Trial::wrong(const Case& failing, const std::string& expected, const std::string& actual) {
    failure("wrong", failing, expected, {Mishap::Kind::None, actual});
}

void Trial::mishap(const Case& failing, const Mishap& mishap) {
    count(true);
    over_ = true;
    const bool endless =
        mishap.kind == Mishap::Kind::Endless || mishap.kind == Mishap::Kind::Starved;
    failure(endless ? "timeout" : "crash", failing, "", mishap);
}

void Trial::unchecked(const std::string& reason) {
    cases_ = 0;
    over_ = true;
    sendRecord({"unchecked", function_, reason});
}

void Trial::advise(const std::string& message) {
    if (!advised_) {
        sendRecord({"advice", function_, message});
    }
    advised_ = true;
}

} // namespace glassbox::guest

/// The linker starts here in place of the student's main.
extern "C" int __wrap_main(int argc, char** argv) {
    using namespace glassbox::guest;
    const std::vector<std::string> words(argv + 1, argv + argc);
    heartbeat = 1;
    console.reset("", false);
    if (words.at(0) == "tictactoe4") {
        judgeTicTacToe4({static_cast<unsigned>(std::stoi(words.at(1))),
                         static_cast<unsigned>(std::stoi(words.at(2)))});
    } else if (words.at(0) == "tictactoe3") {
        judgeTicTacToe3();
    } else {
        judgeRps({words.at(1), words.at(2), words.at(3) == "main"});
    }
    send("done");
    _exit(0);
}
