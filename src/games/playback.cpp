#include "games/playback.h"

#include <fmt/core.h>

namespace glassbox::games {
namespace {

/// Sits at the program's keyboard.
struct Driver {
    const Setup& setup;
    std::span<const Move> moves;
    std::vector<Segment> segments{{}};
    trace::Id askingFrame = trace::none;

    std::optional<std::string> type(trace::Pause& pause) {
        const Game& game = gameOf(setup.game);
        const trace::Id asking = pause.callOf(game.info().asker);
        if (asking == trace::none) {
            return game.menuAnswer(setup, segments.size() > 1);
        }
        segments.back().refused = asking == askingFrame;
        askingFrame = asking;
        while (segments.size() <= moves.size()) {
            const Move& move = moves[segments.size() - 1];
            segments.back().last = pause.step();
            segments.push_back({pause.step() + 1});
            if (!move.isEdit()) {
                return move.typed;
            }
            pause.beginEdit();
            for (const Assignment& it : move.assignments) {
                const Watch& watch = game.info().watches[it.watch];
                pause.set(watch.function, watch.variable, watch.offset + it.element, it.value);
            }
        }
        return std::nullopt;
    }
};

std::string objectionToRoll(const Game& game, const Moment& moment, ChosenRoll roll) {
    const auto& dice = game.info().dice;
    if (!dice) {
        return "this game makes no rolls";
    }
    const std::size_t made = moment.trace.rollsMadeBy(moment.step);
    if (roll.index + 1 == made || (roll.index == made && dice->rollsAgain)) {
        return "";
    }
    return fmt::format("only roll {}, just made, {}can be chosen here", made,
                       dice->rollsAgain ? "or the next " : "");
}

} // namespace

std::size_t Playback::moveAt(StepId step) const {
    return std::ranges::upper_bound(segments, step, {}, &Segment::first) - segments.begin() - 1;
}

const Bug* bugOf(const Setup& setup) {
    const auto& bugs = gameOf(setup.game).info().bugs;
    const auto bug = std::ranges::find(bugs, setup.bug, &Bug::id);
    return bug == bugs.end() ? nullptr : &*bug;
}

const trace::Program& programOf(const Setup& setup) {
    const Bug* bug = bugOf(setup);
    return bug != nullptr ? *bug->program : *gameOf(setup.game).info().program;
}

Playback play(const Setup& setup, std::span<const Move> moves) {
    Driver driver{setup, moves};
    trace::World world{.seed = setup.seed,
                       .type = [&](trace::Pause& pause) { return driver.type(pause); }};
    for (const Move& move : moves) {
        if (move.roll) {
            world.chosenRolls[move.roll->index] = move.roll->raw;
        }
    }
    trace::Trace trace(trace::record(programOf(setup), world));
    driver.segments.back().last = trace.lastStep();
    return {std::move(trace), std::move(driver.segments)};
}

std::optional<Objection> objectionTo(const Setup& setup, std::span<const Move> moves,
                                     const Playback& playback, std::size_t from) {
    const Game& game = gameOf(setup.game);
    for (std::size_t number = from; number <= moves.size(); ++number) {
        const Move& move = moves[number - 1];
        const auto objection = [&](const std::string& why) {
            return Objection{number, fmt::format("Move {}, \"{}\", {}.", number, move.text, why)};
        };
        if (number > playback.movesPlayed()) {
            return objection("comes after the end of the game");
        }
        const Moment moment = playback.after(number);
        const std::string why = move.roll       ? objectionToRoll(game, moment, *move.roll)
                                : move.isEdit() ? game.objection(moment)
                                                : "";
        if (!why.empty()) {
            return objection("is refused: " + why);
        }
    }
    return std::nullopt;
}

} // namespace glassbox::games
