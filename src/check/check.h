// Builds students' solutions and judges them against a handout.
#pragma once

#include "check/result.h"
#include "toolchain/native/machine.h"

namespace glassbox::check {

using toolchain::Confinement;
using toolchain::requireTools;

struct Options {
    Confinement confinement = Confinement::Bubblewrap;
    unsigned jobs = 0; ///< Processes at once; 0 for one on each core.
    std::stop_token stop;
    /// Told of the first failure at once, long before the counts are in. On any thread.
    std::function<void(const Finding&)> onFirstFailure;
};

/// Call requireTools first. Whatever is wrong with the submission becomes a finding. Throws
/// MachineFault and Cancelled.
Result checkOne(GameId game, const Submission& submission, const Options& options);

/// A submission that a fault of the machine or a cancellation cuts short is `unfinished`, and the
/// others keep their results. `onDone` is called by one thread at a time.
std::vector<Result> checkAll(GameId game, const std::vector<Submission>& submissions,
                             const Options& options,
                             const std::function<void(const Result&)>& onDone = {});

/// From names that only one handout has.
std::optional<GameId> guessGame(const Submission& submission);

} // namespace glassbox::check
