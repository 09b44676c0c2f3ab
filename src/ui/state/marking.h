// A student's solution in the window: its check, and the run of it that is being looked at.
#pragma once

#include "check/student_program.h"
#include "ui/state/job.h"

#include <mutex>

namespace glassbox::ui {

/// One recorded call of the student's code.
struct Inspection {
    std::shared_ptr<const trace::Trace> trace;
    check::Call call;
    trace::StepId step = 0;
};

class Marking {
public:
    Marking(Host& host, games::GameId game, check::Submission submission,
            check::Confinement confinement);

    const check::Submission& submission() const { return submission_; }
    const std::optional<check::Result>& result() const { return result_; }
    /// While the check is still counting.
    std::string firstFailure() const;
    bool isChecking() const { return checking_.isRunning(); }
    bool isBusy() const { return isChecking() || recording_.isRunning(); }
    /// Whether a file has been saved since the check. It looks at the disk a few times a second.
    bool hasChanged();

    void checkAgain();
    void cancel();
    /// Collects what the threads have finished. Throws BadInput.
    void update();

    void inspect(const check::Call& call);
    /// From 1, as soon as the check is done.
    void inspectFinding(std::size_t number) { wanted_ = number; }
    std::optional<Inspection> inspection;

private:
    struct Early {
        std::mutex mutex;
        std::string message;
    };

    Host& host_;
    games::GameId game_;
    check::Submission submission_;
    check::Confinement confinement_;
    std::string fingerprint_;
    std::chrono::steady_clock::time_point nextLook_;
    bool changed_ = false;
    std::size_t wanted_ = 0;
    std::optional<check::Result> result_;
    std::shared_ptr<Early> early_;
    std::shared_ptr<check::StudentProgram> program_;
    Job<check::Result> checking_;
    Job<Inspection> recording_;
};

} // namespace glassbox::ui
