// Records one call of a student's code, for a window that does not yet open it as a program.
#pragma once

#include "check/check.h"
#include "check/stepping.h"
#include "toolchain/native/native_toolchain.h"

namespace glassbox::check {

class StudentProgram {
public:
    StudentProgram(GameId game, const Submission& submission, Confinement confinement)
        : game_(game), submission_(submission), confinement_(confinement) {}

    trace::Trace record(const FunctionCall& call, const std::stop_token& stop = {}) {
        if (!result_) {
            result_ = checkOne(game_, submission_, {confinement_, 0, stop});
        }
        Stepping stepping = call.function.empty() ? steppingForPlay(*result_, call.position)
                                                  : steppingFor(*result_, call);
        if (call.function.empty() && call.cell) {
            stepping.typedLines =
                linesForMove(game_, games::asTicTacToe(game_)->moveAt(*call.cell));
        }
        const auto build = toolchain::NativeToolchain(confinement_).build(stepping.sources, stop);
        if (build.error) {
            throw BadInput("This code cannot be stepped through. {}", build.error->message);
        }
        trace::Script script{.chosenRolls = stepping.chosenRolls};
        for (const std::string& line : stepping.typedLines) {
            script.inputs.push_back({.line = line});
        }
        return trace::Trace(build.runner->run(script, stop));
    }

private:
    GameId game_;
    Submission submission_;
    Confinement confinement_;
    std::optional<Result> result_;
};

inline trace::StepId pointOfInterest(const trace::Trace& trace, const FunctionCall& call) {
    return stepOfInterest(trace, call);
}

} // namespace glassbox::check
