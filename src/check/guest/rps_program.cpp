// The whole Rock Paper Scissors program, whose wording is the student's own.
#include "check/guest/judge.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <sstream>

extern "C" [[gnu::weak]] int __real_main(int argc, char** argv);

namespace glassbox::guest {
namespace {

/// The words of a sentence in lower case, with a space on either side of each.
std::string wordsOf(const std::string& sentence) {
    std::string words = " ";
    for (char letter : sentence + " ") {
        if (std::isalpha(static_cast<unsigned char>(letter)) != 0) {
            words += static_cast<char>(std::tolower(letter));
        } else if (letter != '\'' && words.back() != ' ') {
            words += ' ';
        }
    }
    return words;
}

/// Where the last of the words stands before `end`, counted from 1; or 0.
std::size_t lastOf(const std::string& words, std::initializer_list<const char*> wanted,
                   std::size_t end = std::string::npos) {
    std::size_t last = 0;
    for (const char* word : wanted) {
        last = std::max(last, words.substr(0, end).rfind(' ' + std::string(word) + ' ') + 1);
    }
    return last;
}

/// "win", "lose" or "tie" for the player; empty if the sentence does not clearly say.
std::string resultIn(const std::string& sentence) {
    const std::string words = wordsOf(sentence);
    const auto win = lastOf(words, {"win", "wins", "won", "winner", "victory"});
    const auto lose = lastOf(words, {"lose", "loses", "lost", "loser", "loose", "defeat"});
    const auto tie = lastOf(words, {"tie", "tied", "draw"});
    const auto verb = std::max(win, lose);
    const bool scoreboard = sentence.find_first_of("0123456789") != std::string::npos;
    if (scoreboard || (win > 0 && lose > 0) || (verb == 0 && tie == 0) ||
        lastOf(words, {"if", "to", "will", "can"}, std::max(verb, tie)) > 0) {
        return "";
    }
    if (tie > 0) {
        return lastOf(words, {"not", "no"}, tie) > 0 && verb == 0 ? "" : "tie";
    }
    // Whoever is named last before the verb; or after it, as in "the winner is the computer".
    for (std::size_t end : {verb, std::string::npos}) {
        const auto player =
            lastOf(words, {"you", "youre", "youve", "player", "user", "human"}, end);
        const auto computer =
            lastOf(words, {"computer", "cpu", "i", "ai", "pc", "bot", "opponent"}, end);
        if (lastOf(words, {"rock", "paper", "scissors", "nobody", "one"}, end) >
            std::max(player, computer)) {
            return "";
        }
        if (player + computer > 0) {
            const bool denied = lastOf(words, {"not", "didnt", "dont"}, verb) > 0;
            return ((player > computer) == (win > 0)) != denied ? "win" : "lose";
        }
    }
    return win > 0 ? "win" : "lose";
}

std::vector<std::string> sentencesIn(std::string output) {
    std::ranges::replace_if(
        output, [](char it) { return it == '.' || it == '!' || it == ',' || it == '?'; }, '\n');
    std::istringstream lines(output);
    std::vector<std::string> sentences;
    for (std::string sentence; std::getline(lines, sentence);) {
        sentences.push_back(sentence);
    }
    return sentences;
}

EarlyEnd runProgram(const std::string& input) {
    console.reset(input, true);
    char name[] = "rps";
    char* arguments[] = {name, nullptr};
    return guarded([&] {
        litterStack();
        __real_main(1, arguments);
    });
}

struct Played {
    Case tried;
    std::string expected;
    std::vector<std::string> sentences;
    std::string said;
};

bool says(const Played& round, const std::string& sentence) {
    return std::ranges::count(round.sentences, sentence) > 0;
}

/// What every round says, such as "And the winner is", counts only if nothing else tells a result.
void readResults(std::vector<Played>& rounds) {
    for (bool lastResort : {false, true}) {
        for (Played& round : rounds) {
            for (const std::string& sentence : round.sentences) {
                const bool always = std::ranges::all_of(
                    rounds, [&](const Played& it) { return says(it, sentence); });
                if (round.said.empty() &&
                    (!always || (lastResort && lastOf(wordsOf(sentence), {"you"}) > 0))) {
                    round.said = resultIn(sentence);
                }
            }
        }
        if (std::ranges::count(rounds, "", &Played::said) < 9) {
            return;
        }
    }
}

/// Whether all that it says is also said with other results, so that no wording can be its own.
bool isSilent(const Played& round, const std::vector<Played>& rounds) {
    return std::ranges::all_of(round.sentences, [&](const std::string& sentence) {
        return std::ranges::any_of(rounds, [&](const Played& it) {
            return it.expected != round.expected && says(it, sentence);
        });
    });
}

} // namespace

void judgeRpsProgram(std::vector<int> rolls) {
    Trial trial("main");
    if (rolls.empty()) {
        return trial.unchecked("The computer's choice could not be set through `rand()`.");
    }
    std::vector<Played> rounds;
    for (int pair = 0; pair < 9; ++pair) {
        dice = {rolls[pair % 3]};
        const Case tried{
            .cell = pair, .roll = dice.next, .input = "p\n" + std::to_string(pair / 3 + 1) + "\n"};
        const EarlyEnd earlyEnd = runProgram(tried.input);
        if (earlyEnd.kind == EarlyEnd::Kind::Crash || earlyEnd.isEndless()) {
            return trial.endedEarly(tried, earlyEnd);
        }
        constexpr std::array results{"tie", "win", "lose"};
        rounds.push_back({tried, results[(pair / 3 - pair % 3 + 3) % 3],
                          sentencesIn(console.output.substr(console.outputAtLastRead))});
    }

    readResults(rounds);
    bool understood = true;
    for (const Played& round : rounds) {
        const bool anyTold = std::ranges::count(rounds, "", &Played::said) < 9;
        const bool failed =
            round.said.empty() ? anyTold && isSilent(round, rounds) : round.said != round.expected;
        understood = understood && (failed || !round.said.empty());
        if (failed && gb_getComputerChoice == nullptr) {
            return trial.unchecked(
                "Without `getComputerChoice`, what a roll stands for is not known.");
        }
        if (trial.count(failed)) {
            return trial.wrong(round.tried, round.expected,
                               round.said.empty() ? "no result" : round.said);
        }
    }
    if (!understood) {
        return trial.unchecked(
            "Its output does not say win, lose or tie in words that Glassbox knows.");
    }
    if (const EarlyEnd earlyEnd = runProgram("q\n\n\n");
        earlyEnd && earlyEnd.kind != EarlyEnd::Kind::Exited) {
        trial.endedEarly({.input = "q\n"}, earlyEnd);
    }
}

} // namespace glassbox::guest
