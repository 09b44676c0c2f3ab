// A user's program as a game.
#include "base/words.h"
#include "games/chance.h"
#include "games/problems.h"
#include "games/program_moves.h"
#include "games/tactics.h"
#include "games/variables.h"
#include "support/catch.h"
#include "support/own_program.h"

#include <random>

namespace glassbox::test {
namespace {

const std::string echoProgram = R"(#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;
const int LIMIT = 3;
struct Player { string name; double score; };
int echo() {
    int count = 0;
    string line;
    while (getline(cin, line) && line != "stop") {
        cout << "<" << line << ">";
        count++;
    }
    return count;
}
int main() {
    int count = 40;
    Player team[2] = {{"Ada", 1.5}, {"Bo", 2}};
    char grade = 'C';
    int die = rand() % 6 + 1;
    int lines = echo();
    cout << lines << ' ' << count << ' ' << team[1].name << team[1].score << grade << die;
}
)";

std::string echoed(std::string_view moves) {
    return outputOf(playedOwn(echoProgram, programMoves(moves)).trace.recording());
}

std::vector<std::string> typedBy(const std::vector<games::Move>& moves) {
    std::vector<std::string> lines(moves.size());
    std::ranges::transform(moves, lines.begin(), &games::Move::typed);
    return lines;
}

} // namespace

TEST_CASE("A program's moves are typed as they stand") {
    CHECK(
        typedBy(programMoves(R"x(Ada (1, 2) [x "hi" RAW:"two  \"words\"" raw:"" raw:"C:\new")x")) ==
        std::vector<std::string>{"Ada", "(1,", "2)", "[x", "\"hi\"", "two  \"words\"", "",
                                 "C:\\new"});
    CHECK(games::moveTypingLine("set:x=1").text == R"(raw:"set:x=1")");
    CHECK(programMoves("raw:abc") == programMoves("abc"));

    const trace::Change change =
        programMoves(R"(set:Team::operator==::other.name="a b" next)").at(0).changes.at(0);
    CHECK(change.function == "Team::operator==");
    CHECK(change.place == "other.name");
    CHECK(change.value == "\"a b\"");
    CHECK_THROWS_WITH(programMoves("1 raw:\"open"), contains("Move 2"));
    CHECK_THROWS_WITH(programMoves("set:x"), contains("set:NAME=VALUE"));
}

TEST_CASE("Any input comes back the same from its moves' notation") {
    const std::vector<std::string> parts{"a", " ",    "\"",   "'",    "\\",  "\n",   "\t",
                                         "é", "\xFF", "raw:", "set:", "\\n", "eof:", {'\0'}};
    std::mt19937 random(11);
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        for (auto length = random() % 9; length > 0; --length) {
            text += parts[random() % parts.size()];
        }
        std::string notation;
        for (const games::Move& move : games::movesTypingText(text + "\n", 2)) {
            notation += move.text + " ";
        }
        REQUIRE(isUtf8(notation));
        REQUIRE(joined(typedBy(programMoves(notation)), "\n") == text);
    }
}

TEST_CASE("Input is taken as editors save it") {
    CHECK(typedBy(games::movesTypingText("\xEF\xBB\xBF"
                                         "3 4\r\n\r\nlast")) ==
          std::vector<std::string>{"3 4", "", "last"});
    CHECK(games::movesTypingText("").empty());
    CHECK_THROWS_WITH(games::movesTypingText("\xFF\xFE"
                                             "3"),
                      contains("UTF-16"));
    CHECK_THROWS_WITH(games::movesTypingText(std::string(2 << 20, 'x')), contains("1 MiB"));
}

TEST_CASE("A program takes lines, the end of input, rolls and what-ifs") {
    CHECK(echoed(R"(roll:1=8 Hi raw:"" raw:"a b" eof:)") == "<Hi><><a b>3 40 Bo2C3");
    CHECK(echoed(R"(set:count=7 set:main::count=8 set:main::team[1].name="X Y" )"
                 "set:team[1].score=0.25 set:grade=A stop roll:1=5") == "7 8 X Y0.25A6");

    auto moves = games::movesTypingText(repeated("x\n", 5000));
    moves.push_back(games::moveEndingInput());
    const games::Playback playback = playedOwn(echoProgram, moves);
    CHECK(moves.size() < games::mostMovesInALine);
    CHECK(playback.movesPlayed() == moves.size());
    CHECK_THAT(outputOf(playback.trace.recording()), contains("<x>5000 40"));
}

TEST_CASE("A what-if that cannot be made is refused with its reason") {
    const auto moves = programMoves("a set:nobody=1 b");
    const games::Setup setup{.program = builtOnce(programFrom(echoProgram))};
    const games::Playback playback = games::play(setup, moves);
    const auto objection = games::objectionTo(setup, moves, playback);
    REQUIRE(objection);
    CHECK(objection->move == 2);
    CHECK_THAT(objection->message, contains("no variable called nobody"));
    CHECK_FALSE(playback.waitsAfter(2));
}

TEST_CASE("A clicked cell gives the move that sets it") {
    const games::Playback playback = playedOwn(echoProgram, programMoves("roll:1=8"));
    const trace::Moment end = playback.end();
    const auto cellOf = [&](std::string_view function, std::string_view name) {
        return end.trace.latest(function, name, end.step)->firstCell;
    };
    CHECK(games::moveSetting(end, cellOf("echo", "count"), " 5").text == "set:count=5");
    CHECK(games::moveSetting(end, cellOf("main", "count"), "5").text == "set:main::count=5");
    CHECK(games::moveSetting(end, cellOf("main", "team") + 2, "A B").text ==
          R"(set:main::team[1].name="A B")");
    CHECK_FALSE(games::canSet(end, end.lookUp("LIMIT")->firstCell));
    CHECK(games::storyOf(end.trace, end.trace.rolls().at(0)).meaning == "die = 3");

    const auto scopes = games::scopesAt(end);
    REQUIRE(scopes.size() == 3);
    CHECK(scopes[1].function == "main");
    CHECK(scopes[2].variables.size() == 2);
}

TEST_CASE("A program's problems have their kinds and lines") {
    const std::string text = R"(#include <iostream>
int main() {
    int a[3], n, sum, up, down;
    if (std::cin >> n && n > 0)
        for (int i = 0; i < 2; i++)
            sum += n;
    if (n > 0) up++, --down;
    a[n] = 1;
}
)";
    const auto problems = games::problemsIn(playedOwn(text, programMoves("3")).trace);
    REQUIRE(problems.size() == 4);
    CHECK(nameOf(problems[0].kind) == "no-value");
    CHECK(problems[0].line == 6);
    CHECK_THAT(problems[0].message, contains("`sum`"));
    CHECK_THAT(problems[1].message + problems[2].message, contains("`up`") && contains("`down`"));
    CHECK(nameOf(problems[3].kind) == "out-of-bounds");
    CHECK(problems[3].line == 8);
    CHECK(games::problemsIn(playedOwn(text, programMoves("0")).trace).empty());
}

TEST_CASE("The computer replies, and threats are seen") {
    const games::TicTacToe& game = games::ticTacToe3();
    const games::Playback playback = played({GameId::TicTacToe3}, "1,1 2,2 1,2");
    const solver::Position position = game.position(playback.end());
    solver::Solver solver(3);
    CHECK(games::isTurnOf(solver::Mark::O, game, playback, 3));
    CHECK(games::computerReply(game, solver, playback.end(), solver::Skill::Perfect).move.text ==
          "1,3");
    CHECK(games::isThreatened(position, 2));
    CHECK_FALSE(games::isThreatened(position, 3));
    CHECK(remarkOn(games::countLine(position, solver::linesOf(3)[0]).state) == "threat");
    CHECK(remarkOn(games::countLine(position, solver::linesOf(3)[4]).state) == "dead");
    CHECK(games::missedLine(game, playback.end()) == nullptr);
}

} // namespace glassbox::test
