#include "app/commands/json.h"
#include "app/commands/request.h"
#include "base/bad_input.h"
#include "base/words.h"
#include "games/analysis.h"
#include "report/feedback.h"
#include "solver/census.h"

namespace glassbox::app {
namespace {

void printCensus(const solver::Position& position, bool json) {
    const solver::Census census = *solver::takeCensus(position);
    if (json) {
        return printJson({{"positions", census.positions},
                          {"by_ply", census.byPly},
                          {"x_wins", census.xWins},
                          {"o_wins", census.oWins},
                          {"draws", census.draws},
                          {"classes", census.classes},
                          {"games", census.games}});
    }
    std::vector<std::string> byPly;
    byPly.reserve(census.byPly.size());
    for (auto count : census.byPly) {
        byPly.push_back(std::to_string(count));
    }
    fmt::print("Positions       {}\nUp to symmetry  {}\nBy ply          {}\n"
               "Final boards    X wins {}, O wins {}, draws {}\nComplete games  {}\n",
               withCommas(census.positions), withCommas(census.classes), joined(byPly, " "),
               withCommas(census.xWins), withCommas(census.oWins), withCommas(census.draws),
               withCommas(census.games));
}

void printValues(const games::TicTacToe& game, const trace::Moment& end, bool json) {
    const solver::Position position = game.position(end);
    solver::Solver solver(position.size);
    const solver::Value value = solver.valueOf(position);
    if (json) {
        Json moves = Json::array();
        for (const auto& [cell, after] : solver.movesIn(position)) {
            moves.push_back({{"move", game.moveAt(cell).text},
                             {"value", nameOf(after.result)},
                             {"plies", after.plies}});
        }
        return printJson({{"value", nameOf(value.result)},
                          {"plies", value.plies},
                          {"moves", moves},
                          {"outcome", nameOf(game.outcome(end))}});
    }
    fmt::print("{}\n", report::drawn(game.picture(end)));
    if (position.isOver()) {
        return fmt::print("The game is over: {}.\n", game.outcome(end) == games::Outcome::Playing
                                                         ? games::describe(value, position.toMove)
                                                         : game.status(end));
    }
    fmt::print("{}. With perfect play: {}.\n\n", game.status(end),
               games::describe(value, position.toMove));
    for (const auto& [cell, after] : solver.movesIn(position)) {
        fmt::print("  {}  {:<4} in {}\n", game.moveAt(cell).text, nameOf(after.result),
                   after.plies);
    }
}

} // namespace

int solve(const Play& play, bool census, bool json) {
    const lesson::Lesson lesson = documentFor(play).lesson;
    if (lesson.setup.program) {
        throw BadInput("solve cannot work out a program of your own. Try --game tictactoe3 or "
                       "--game tictactoe4.");
    }
    const games::TicTacToe* game = games::asTicTacToe(lesson.setup.game);
    if (game == nullptr) {
        throw BadInput(
            "{} is a game of chance, with nothing to solve. Try tictactoe3 or tictactoe4.",
            nameOf(lesson.setup.game));
    }
    const games::Playback playback = lesson.playMainLine();
    if (census) {
        printCensus(game->position(playback.end()), json);
    } else {
        printValues(*game, playback.end(), json);
    }
    return 0;
}

} // namespace glassbox::app
