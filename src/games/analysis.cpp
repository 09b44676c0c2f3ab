#include "games/analysis.h"

#include <fmt/core.h>

namespace glassbox::games {

std::optional<solver::Mark> winnerOf(solver::Value value, solver::Mark mover) {
    if (value.result == solver::Result::Draw) {
        return std::nullopt;
    }
    return value.result == solver::Result::Win ? mover : other(mover);
}

std::string describe(solver::Value value, solver::Mark mover) {
    const auto winner = winnerOf(value, mover);
    if (!winner) {
        return "draw";
    }
    return value.plies == 0 ? fmt::format("{} has won", nameOf(*winner))
                            : fmt::format("{} wins in {}", nameOf(*winner), value.plies);
}

std::vector<Review> review(const TicTacToe& game, solver::Solver& solver,
                           const Playback& playback) {
    std::vector<Review> reviews;
    solver::Position before;
    for (std::size_t move = 0; move < playback.segments.size(); ++move) {
        const solver::Position after = game.position(playback.after(move));
        Review& it = reviews.emplace_back(Review{winnerOf(solver.valueOf(after), after.toMove)});
        const solver::Cells placed = after.held(before.toMove) & before.empty();
        const bool edited =
            playback.trace.step(playback.segments[move].first).kind == trace::StepKind::Edit;
        if (move > 0 && !edited && std::has_single_bit(placed)) {
            it.better = solver::betterThan(solver, before, std::countr_zero(placed));
        }
        before = after;
    }
    return reviews;
}

} // namespace glassbox::games
