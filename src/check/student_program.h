// A student's code with hooks, for stepping through one call at a time.
#pragma once

#include "check/check.h"
#include "check/workshop.h"

namespace glassbox::check {

/// The name of the file that calls the student's functions.
inline constexpr std::string_view standInFile = "glassbox_main.cpp";

class StudentProgram {
public:
    StudentProgram(GameId game, const Submission& submission, Confinement confinement)
        : game_(game), submission_(submission), confinement_(confinement) {}

    /// Builds it if this kind of call is new. Throws BadInput if it cannot be stepped through.
    trace::Trace record(const Call& call, const std::stop_token& stop = {});

private:
    std::string standInFor(const Call& call) const;
    void build(const std::string& standIn, const std::string& program);

    GameId game_;
    Submission submission_;
    Confinement confinement_;
    std::optional<Workshop> workshop_;
    std::map<std::string, std::string> programs_; ///< By the text of their stand-in for main.
};

/// Where to open the recording: the call's `return`, or wherever the program stopped.
trace::StepId pointOfInterest(const trace::Trace& trace, const Call& call);

} // namespace glassbox::check
