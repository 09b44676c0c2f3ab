#include "check/players/card_layout.h"
#include "check/players/rps_reading.h"
#include "check/players/side_questions.h"
#include "check/players/tictactoe_reading.h"
#include "report/feedback.h"
#include "support/catch.h"
#include "support/mutants.h"
#include "support/solutions.h"
#include "toolchain/native/native_toolchain.h"

namespace glassbox::test {
namespace {

namespace players = check::players;

/// With no other judge, which is quicker.
check::Result playOnly(GameId game, const check::Submission& submission) {
    auto assignment = std::make_shared<check::Assignment>(*check::assignmentOf(game));
    std::erase_if(assignment->tests, [](const auto& it) { return !it.judge.ends_with("-player"); });
    return check::checkOne(assignment, submission, {});
}

/// One of the correct solutions in other styles, perhaps changed.
check::Result playStyle(GameId game, const std::string& name, const Changes& changes = {}) {
    std::string text = contentsOf(projectFile("tests/check/fixtures/styles/" +
                                              std::string(games::nameOf(game)) + "/" + name));
    for (const auto& [old, replacement] : changes) {
        REQUIRE_THAT(text, contains(old));
        text.replace(text.find(old), old.size(), replacement);
    }
    const ScratchFolder folder;
    return playOnly(game, check::submissionAt({folder.write(name, text)}));
}

trace::Trace runOfReplay(const check::Replay& replay) {
    const auto runner = toolchain::NativeToolchain().build(replay.sources, {}).runner;
    REQUIRE(runner != nullptr);
    return trace::Trace(runner->run(replay.script(), {}));
}

/// The code of the step at which the finding opens.
std::string codeAtOpening(const check::Finding& finding) {
    const trace::Trace trace = runOfReplay(finding.replay.value());
    const trace::Site& site = trace.siteOf(finding.replay.value().step.value());
    return trace.listing().files[site.file].text.substr(site.text.begin,
                                                        site.text.end - site.text.begin);
}

} // namespace

TEST_CASE("A round's result is read only from a sentence that clearly tells it", "[players]") {
    using enum players::RoundResult;
    CHECK(players::resultToldBy("Sorry you LOSE") == Loss);
    CHECK(players::resultToldBy("The winner is the computer") == Loss);
    CHECK(players::resultToldBy("The computer has lost") == Win);
    CHECK(players::resultToldBy("It’s a TIE") == Tie);
    for (const char* unclear : {"Rock wins", "Wins: 3", "Try to win", "no winner", "Skynet wins"}) {
        CAPTURE(unclear);
        CHECK_FALSE(players::resultToldBy(unclear));
    }
    const auto shown = players::handsShownBy(
        {"You win - paper covers rock", "Your paper beats the computer's rock"});
    CHECK(shown.player.value().hand == 1);
    CHECK(shown.computer.value().hand == 0);
}

TEST_CASE("Boards and winners are read in any layout", "[players]") {
    using players::Texts;
    CHECK(players::marksPrintedIn("X to move\n  1 2 3\nA X|.|O\n--+--\nB .|x|.\nO> ") ==
          Texts{"XOX"});
    CHECK(players::winnerToldBy("Player 2 (O) wins", true) == players::GameResult::O);
    CHECK(players::winnerToldBy("O loses", true) == players::GameResult::X);
    CHECK_FALSE(players::winnerToldBy("X wins: 1", true));

    const auto layouts = players::CardLayout::guessesIn("Cards\n[##] [##] [##]\n[##] [##] [##]\n");
    std::vector<Texts> boards;
    for (const players::CardLayout& layout : layouts) {
        for (const Texts& board :
             layout.boardsIn("Hm\n[cat] [##] [##]\n[##] [ox] [##]\nNo", {"cat", "ox"})) {
            boards.push_back(board);
        }
    }
    CHECK(boards == std::vector<Texts>{{"cat", "", "", "", "ox", ""}});
}

TEST_CASE("Only a prompt that is no part of the game gets a side answer", "[players]") {
    const auto answerTo = [](std::string_view printed, std::string_view statement = "") {
        const auto answer = players::sideAnswerTo({printed, statement});
        return answer ? answer->line : "none";
    };
    CHECK(answerTo("You win\nAgain? (Y/N) ") == "Y");
    CHECK(answerTo("Against the computer? yes/no") == "no");
    CHECK(answerTo("Again? 0 for no, 1 for yes: ") == "1");
    CHECK(answerTo("Type Y to play again: ") == "Y");
    CHECK(answerTo("Your name: ") == "Ann");
    CHECK(answerTo("Type OK to begin\n") == "OK");
    CHECK(answerTo("Weiter...", "std::cin.get();").empty());
    CHECK(answerTo("Type a move and press Enter: ") == "none");
    CHECK(answerTo("Choice: ", "key = cin.get();") == "none");
}

TEST_CASE("Correct programs in other styles are played to the end, and pass", "[players]") {
    using Case = std::tuple<GameId, std::string, std::string>;
    const auto [game, name, printed] =
        GENERATE(Case{GameId::Rps, "spanish_with_pauses.cpp", "¡Empate!"},
                 Case{GameId::TicTacToe3, "prints_before_asking.cpp", "==> Player 1 win"},
                 Case{GameId::Concentration, "six_variables.cpp", "You win!"});
    const check::Result result = playStyle(game, name);
    INFO(report::feedbackText(result));
    CHECK(result.summary() == "behaviour correct");
    CHECK_THAT(result.transcript, contains(printed));
}

TEST_CASE("A board that is printed straight after the prompt for a column is read", "[players]") {
    const check::Result result =
        playStyle(GameId::TicTacToe3, "prints_before_asking.cpp",
                  {{"void print_board", "#define print_board show\nvoid print_board"},
                   {R"(cout << "Player 1 (X) - Player 2 (O)\n";)", ""},
                   {"a number: ", "which row? "},
                   {"cin >> n;", R"(int row; cin >> row; cout << "Which column? "; cin >> n;
                                    n = n > 3 ? 0 : 3 * (row - 1) + n;)"}});
    CHECK(result.summary() == "behaviour correct");
}

TEST_CASE("The expected board has every pair that was found", "[players]") {
    const check::Result result = playStyle(GameId::Concentration, "in_c.c",
                                           {{"d[a] = d[b] = '*';", R"(strcpy(d, "******");)"}});
    CHECK(std::ranges::count(result.findings.at(0).expected, '*') == 4);
    CHECK(result.findings.at(0).actual == "* * * * * *");
}

TEST_CASE("A student's own tic-tac-toe is played by clicks, on a board found by its shape",
          "[players]") {
    const check::Result result = playStyle(GameId::TicTacToe3, "menu_and_letters.cpp");
    CHECK(result.summary() == "behaviour correct");
    check::Replay replay = result.play.value();
    CHECK(replay.board == GameId::TicTacToe3);
    CHECK(replay.cellInputs.at(5) == "B3");
    replay.typedLines.insert(replay.typedLines.end(), {"B3", "A1", "C2"});
    const trace::Trace trace = runOfReplay(replay);
    const games::TicTacToe& game = games::ticTacToe3();
    CHECK(game.position({trace, trace.lastStep()}) ==
          solver::Position{3, solver::bit(5) | solver::bit(7), solver::bit(0), solver::Mark::O});
    CHECK(game.position({trace, 0}) == solver::Position{});
    CHECK_FALSE(game.board().read({trace, 0}, 4));
}

TEST_CASE("A board of numbers in a vector is found beside a table of the same shape", "[players]") {
    const check::Replay replay{.sources = {{{"game.cpp", R"(
        #include <iostream>
        #include <vector>
        int magic[9] = {2, 7, 6, 9, 5, 1, 4, 3, 8};
        int main() {
            std::vector<std::vector<int>> grid(3, std::vector<int>(3, -1));
            for (int turn = 0, cell; std::cin >> cell; turn++) grid[cell / 3][cell % 3] = turn % 2;
        })"}}},
                               .typedLines = {"0", "4", "1", "8", "2"}};
    const trace::Trace trace = runOfReplay(replay);
    const trace::Moment end{trace, trace.lastStep()};
    CHECK(games::ticTacToe3().position(end).o == (solver::bit(4) | solver::bit(8)));
    CHECK(games::ticTacToe3().status(end) == "X wins, with row 1");
    CHECK(games::ticTacToe4().position(end) == solver::Position{4});
}

TEST_CASE("A fault in a whole program is named, and opens at its step", "[players]") {
    struct Case {
        GameId game;
        std::string name;
        Changes changes;
        std::string message;
        std::string code;
    };
    const Case it =
        GENERATE(Case{GameId::Rps,
                      "in_c.c",
                      {{"\"You lost\");", "\"You lost\");\nreturn 7;"}},
                      "ends after a round",
                      "return 7"},
                 Case{GameId::Rps,
                      "switch_and_taunts.cpp",
                      {{"    switch (n) {", "    if (n = 2) return \"PAPER\";\n    switch (n) {"}},
                      "The player chose Rock, but the program shows Paper. Line",
                      "n = 2"},
                 Case{GameId::Rps,
                      "in_c.c",
                      {{"puts(isTie(p, c) ? \"Tie\" : ", "if (isTie(p, c)) puts(\"Tie\");\nputs("}},
                      "announces both a tie and a loss",
                      "You lost"},
                 Case{GameId::TicTacToe3,
                      "in_c.c",
                      {{"if (if_winner(t)) break;", "if_winner(t);"}},
                      "O has won on row 2, but the program asks for another move.",
                      "if_winner(t)"},
                 Case{GameId::TicTacToe3,
                      "in_c.c",
                      {{"enter_symbol(t, 2)", "enter_symbol(t, 0 + 1)"}},
                      "It is O's turn, but the move is made for X.",
                      "0 + 1"},
                 Case{GameId::Concentration,
                      "in_c.c",
                      {{"        d[a] = cards[a];\n", ""},
                       {"d[b] = cards[b];", "d[a] = cards[a], d[b] = cards[b];"}},
                      "Card 1 is picked twice in one turn, but the program calls it a match.",
                      "== '*'"},
                 Case{GameId::Concentration,
                      "in_c.c",
                      {{"rand() % 3", "rand() % 2"}},
                      "the first game had only 2 boards",
                      "rand() % 2"});
    const check::Result result = playStyle(it.game, it.name, it.changes);
    INFO(report::feedbackText(result));
    CHECK(result.verdict == Verdict::Fail);
    REQUIRE(result.findings.size() == 1);
    CHECK_THAT(result.findings[0].message, contains(it.message));
    CHECK_THAT(codeAtOpening(result.findings[0]), contains(it.code));
}

TEST_CASE("A program whose input is not understood is left unchecked", "[players]") {
    const check::Result result =
        playStyle(GameId::Concentration, "in_c.c", {{"scanf(\"%d\", &n)", "scanf(\" #%d\", &n)"}});
    CHECK(result.verdict == Verdict::Unchecked);
    CHECK(result.findings.empty());
    CHECK_THAT(result.summary(), contains("Not checked: `play`, `menu`, `boards`. "));
}

TEST_CASE("A program that is slow after a read is not said to have misread", "[players]") {
    // A loop inside a macro has no steps, so the read is among the last.
    const std::string start = "int if_winner(char tictactoe[][3]) {";
    const std::string slow = "#define THINK for (volatile long i = 0; i < 1e12; i = i + 1) {}\n";
    const ScratchFolder folder;
    const check::Result result =
        playOnly(GameId::TicTacToe3,
                 modelWith(folder.path(), GameId::TicTacToe3, {{start, slow + start + " THINK"}}));
    CHECK(result.verdict == Verdict::Unchecked);
    CHECK_THAT(result.summary(), contains("too slow") && !contains("could not read"));
}

TEST_CASE("A mutant of a whole program is caught, as plain builds confirm", "[players]") {
    const auto mutants = wholeProgramMutantsOf(GameId::Concentration);
    const auto mutant = std::ranges::find_if(mutants, [](const Mutant& it) {
        return it.description.ends_with("without display[second] = FACE_DOWN;");
    });
    REQUIRE(mutant != mutants.end());
    CHECK(fateOfWholeProgram(*mutant) == Fate::Caught);
}

} // namespace glassbox::test
