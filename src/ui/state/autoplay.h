// Stepping by the clock, to the end of the move or a breakpoint.
#pragma once

#include "ui/state/tab.h"

#include <chrono>
#include <optional>

namespace glassbox::ui {

class Autoplay {
public:
    using Clock = std::chrono::steady_clock;

    int stepsPerSecond = 2;

    bool isOn() const { return nextStep_.has_value(); }
    std::optional<Clock::time_point> nextStep() const { return nextStep_; }
    void start(Tab& tab);
    void stop() { nextStep_.reset(); }
    /// True if it was time for a step.
    bool update(Tab& tab, bool entersHelpers);

private:
    std::optional<Clock::time_point> nextStep_;
};

} // namespace glassbox::ui
