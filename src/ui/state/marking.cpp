#include "ui/state/marking.h"

#include "base/bad_input.h"
#include "base/words.h"

namespace glassbox::ui {

Marking::Marking(Host& host, games::GameId game, check::Submission submission,
                 check::Confinement confinement)
    : host_(host), game_(game), submission_(std::move(submission)), confinement_(confinement) {
    checkAgain();
}

std::string Marking::firstFailure() const {
    const std::scoped_lock lock(early_->mutex);
    return early_->message;
}

bool Marking::hasChanged() {
    if (const auto now = std::chrono::steady_clock::now(); now >= nextLook_) {
        nextLook_ = now + std::chrono::milliseconds(200);
        changed_ = check::fingerprintOf(submission_) != fingerprint_;
    }
    return changed_;
}

void Marking::checkAgain() {
    cancel();
    changed_ = false;
    fingerprint_ = check::fingerprintOf(submission_);
    result_.reset();
    early_ = std::make_shared<Early>();
    program_ = std::make_shared<check::StudentProgram>(game_, submission_, confinement_);
    checking_.start(host_, [game = game_, submission = submission_, confinement = confinement_,
                            early = early_](const Worker& worker) {
        check::requireTools(confinement);
        return check::checkOne(game, submission,
                               {confinement, 0, worker.stop, [&](const check::Finding& finding) {
                                    const std::scoped_lock lock(early->mutex);
                                    early->message = finding.message;
                                    worker.goOn(0.5);
                                }});
    });
}

void Marking::cancel() {
    checking_.cancel();
    recording_.cancel();
}

void Marking::inspect(const check::Call& call) {
    recording_.start(host_, [program = program_, call](const Worker& worker) {
        auto trace = std::make_shared<const trace::Trace>(program->record(call, worker.stop));
        return Inspection{trace, call, check::pointOfInterest(*trace, call)};
    });
}

void Marking::update() {
    if (auto done = checking_.take()) {
        result_ = std::move(done);
        // The same call again shows whether the change mended it.
        if (const auto stale = std::exchange(inspection, {});
            stale && result_->verdict != check::Verdict::Error) {
            inspect(stale->call);
        }
    }
    if (const std::size_t number = result_ ? std::exchange(wanted_, 0) : 0; number > 0) {
        if (number > result_->findings.size() || !result_->findings[number - 1].call) {
            throw BadInput("Finding {} has nothing to step through. This code has {}.", number,
                           counted(result_->findings.size(), "finding"));
        }
        inspect(*result_->findings[number - 1].call);
    }
    if (auto done = recording_.take()) {
        inspection = std::move(done);
    }
}

} // namespace glassbox::ui
