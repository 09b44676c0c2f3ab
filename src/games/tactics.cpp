#include "games/tactics.h"

#include "base/bad_input.h"

#include <bit>

namespace glassbox::games {

Reply computerReply(const TicTacToe& game, solver::Solver& solver, const Moment& moment,
                    solver::Skill skill) {
    const solver::Position position = game.position(moment);
    if (position.isOver()) {
        throw BadInput("This game is over. Go back a move, or start a new game.");
    }
    const solver::Choice choice = solver::choose(solver, position, skill);
    const Move move = game.moveAt(choice.cell);
    return {move, fmt::format("{} at {} {}.", nameOf(position.toMove), move.text, choice.reason)};
}

bool isTurnOf(solver::Mark side, const TicTacToe& game, const Playback& playback,
              std::size_t move) {
    return playback.waitsAfter(move) && !playback.segments[move].refused &&
           game.position(playback.after(move)).toMove == side;
}

bool isThreatened(const solver::Position& position, int cell) {
    return (position.threats(other(position.toMove)) & solver::bit(cell)) != 0;
}

LineCount countLine(const solver::Position& position, const solver::Line& line) {
    const int xs = std::popcount(line.cells & position.x);
    const int os = std::popcount(line.cells & position.o);
    return {xs, os,
            xs > 0 && os > 0               ? LineState::Dead
            : xs + os == position.size     ? LineState::Won
            : xs + os == position.size - 1 ? LineState::Threat
            : xs + os > 0                  ? LineState::Open
                                           : LineState::Empty};
}

std::string_view remarkOn(LineState state) {
    constexpr std::array remarks{"", "", "threat", "win", "dead"};
    return remarks.at(static_cast<std::size_t>(state));
}

const solver::Line* missedLine(const TicTacToe& game, const Moment& moment) {
    const bool settled =
        moment.trace.step(moment.step).waits || moment.step == moment.trace.lastStep();
    if (!settled || game.winningLine(moment) != nullptr) {
        return nullptr;
    }
    const solver::Position position = game.position(moment);
    const solver::Line* line = position.lineOf(solver::Mark::X);
    return line != nullptr ? line : position.lineOf(solver::Mark::O);
}

} // namespace glassbox::games
