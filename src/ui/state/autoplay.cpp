#include "ui/state/autoplay.h"

namespace glassbox::ui {

void Autoplay::start(Tab& tab) {
    nextStep_ = Clock::now();
    tab.perform([](Tab& it) {
        if (it.moment().step == it.moment().trace.lastStep()) {
            it.session.goToStep(it.session.cursor().segment().first);
        }
    });
}

bool Autoplay::update(Tab& tab, bool entersHelpers) {
    if (!nextStep_ || Clock::now() < *nextStep_) {
        return false;
    }
    nextStep_ = Clock::now() + std::chrono::milliseconds(1000 / stepsPerSecond);
    if (tab.session.hidesFuture() || tab.runs.isBusy()) {
        stop();
        return true;
    }
    tab.perform([entersHelpers](Tab& it) {
        it.session.stepBy(trace::Direction::Forward, trace::Stride::Into, entersHelpers);
    });
    const trace::Moment now = tab.moment();
    if (now.step == tab.session.cursor().segment().last ||
        tab.panes.breakpoints.contains(lineOf(now.trace, now.step))) {
        stop();
    }
    return true;
}

} // namespace glassbox::ui
