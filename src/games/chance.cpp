#include "games/chance.h"

namespace glassbox::games {

RollStory storyOf(const Dice& dice, const trace::Trace& trace, const trace::Roll& roll) {
    const trace::Event* stored = trace.find(roll.step, trace::Action::Write);
    const int result = stored != nullptr ? static_cast<int>(stored->bits) : -1;
    const auto index = static_cast<std::size_t>(result) - dice.firstResult;
    return {trace.functionOf(roll.step), result,
            index < dice.meanings.size() ? dice.meanings[index] : "?"};
}

std::optional<std::vector<Tally>> runTrials(const Dice& dice, std::uint32_t seed, int trials,
                                            Seeding seeding, const solver::Progress& goOn) {
    // The function is first shown each remainder, to learn what it makes of it.
    std::vector<std::string> choices;
    for (int raw = 0; raw < std::ssize(dice.meanings); ++raw) {
        trace::withoutRecording({.chosenRolls = {{0, raw}}},
                                [&] { choices.push_back(dice.roll()); });
    }

    std::vector<Tally> tallies;
    Tally tally{0, std::vector<int>(choices.size())};
    trace::withoutRecording({.seed = seed}, [&] {
        for (int next = 1; tally.trials < trials;) {
            if (tally.trials == 0 || seeding == Seeding::BeforeEveryRoll) {
                hooks::srand(static_cast<unsigned>(hooks::time(nullptr)));
            }
            ++tally.counts.at(std::ranges::find(choices, dice.roll()) - choices.begin());
            if (++tally.trials == next || tally.trials == trials) {
                tallies.push_back(tally);
                next += 1 + next / 30;
                if (goOn && !goOn(static_cast<double>(tally.trials) / trials)) {
                    return;
                }
            }
        }
    });
    return tally.trials == trials ? std::optional(tallies) : std::nullopt;
}

} // namespace glassbox::games
