// A solution that is checked against a handout, and checked again whenever it is saved.
#pragma once

#include "check/result.h"
#include "ui/host.h"
#include "ui/state/failure.h"

#include <chrono>
#include <optional>
#include <string>

namespace glassbox::ui {

class CodeCheck {
public:
    CodeCheck(Host& host, games::GameId game, check::Submission submission,
              Confinement confinement);

    games::GameId game() const { return game_; }
    const check::Submission& submission() const { return submission_; }
    const std::optional<check::Result>& result() const { return result_; }
    /// Why there is no result, if it is not the code's fault.
    const std::optional<Failure>& failure() const { return failure_; }
    /// While the check is still counting.
    std::string firstFinding() const { return checking_.remark(); }
    bool isChecking() const { return checking_.isRunning(); }
    /// Whether a file has been saved since the check. It looks a few times a second.
    bool hasChanged();

    void checkAgain();
    void checkUnconfined();
    void cancel() { checking_.cancel(); }
    /// Between frames. True if the check has just ended.
    bool update();

    /// The finding to open as soon as the check is done, from 1; or 0.
    std::size_t wantedFinding = 0;

private:
    Host& host_;
    games::GameId game_;
    check::Submission submission_;
    Confinement confinement_;
    std::string fingerprint_;
    std::chrono::steady_clock::time_point nextLook_;
    bool changed_ = false;
    std::optional<check::Result> result_;
    std::optional<Failure> failure_;
    Task<check::Result> checking_;
};

} // namespace glassbox::ui
