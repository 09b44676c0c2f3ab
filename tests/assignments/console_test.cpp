#include "support/catch.h"
#include "support/shell.h"

namespace glassbox::test {
namespace {

struct Script {
    std::string game;
    std::vector<std::string> lines;
    std::string ending;
};

const Script scripts[] = {
    {"rps", {"p", "1", "P", "3", "Q"}, "You chose: Scissors"},
    {"concentration", {"1", "1", "2"}, "No match."},
    {"tictactoe3", {"1", "1 1", "2,1", " 1 2 ", "2 2", "1 3"}, "player 1 (X) wins!"},
    {"tictactoe4", {"1 1", "1,2", "2 1", "2 2", "3 1", "3 2", "4 4", "4 2"}, "O wins!"}};

std::string linesOf(const std::vector<std::string>& lines, std::size_t count,
                    const std::string& before = "", const std::string& end = "\n") {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
        text.append(before).append(lines[i]).append(end);
    }
    return text;
}

} // namespace

TEST_CASE("Each console program survives bad lines and the end of input at every prompt") {
    const std::string bad = "abc\n\n99999999999999999999\n0\n-1 7\n1 2 3\n";
    for (const Script& script : scripts) {
        CAPTURE(script.game);
        const std::string path = program("glassbox-" + script.game);
        for (std::size_t count = 0; count <= script.lines.size(); ++count) {
            const Finished run =
                execute({"timeout", "10", path}, linesOf(script.lines, count) + bad);
            CHECK(run.status == 0);
            CHECK(run.out.size() < 5000);
        }
        CHECK_THAT(execute({path}, linesOf(script.lines, script.lines.size(), bad, "\r\n")).out,
                   contains(script.ending));
    }
}

TEST_CASE("The programs print what the handouts quote") {
    CHECK_THAT(execute({program("glassbox-tictactoe4")}, "2 1\n3 4\n").out,
               contains("| |X| | |\n| | | | |\n| | | | |\n| | |O| |\n"));
    const std::string rps = execute({program("glassbox-rps")}, "x\np\n3\nq\n").out;
    CHECK_THAT(
        rps,
        contains("ROCK PAPER SCISSORS MENU\n-------------------------\np)Play Game\nq)Quit\n"));
    CHECK_THAT(rps, contains("Rock, Paper or Scissors?\n1) Rock\n2) Paper\n3) Scissors\nPlease "
                             "enter your choice: "));
    CHECK_THAT(rps, contains("You chose: Scissors\nThe computer chose: "));
    CHECK_THAT(execute({program("glassbox-tictactoe3")}, "1\n2 2\n2 2\n").out,
               contains("That position is taken"));
    CHECK_THAT(execute({program("glassbox-concentration")}, "1\n4\n4\n").out,
               contains("already face up"));
}

} // namespace glassbox::test
