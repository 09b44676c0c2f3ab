// A submission laid out in a sandbox, read, and ready to be compiled with the judge.
#pragma once

#include "check/outline.h"
#include "check/result.h"
#include "toolchain/native/native_compilers.h"

namespace glassbox::check {

/// What stepping needs to know of code that has built.
struct BuiltCode {
    std::vector<toolchain::SourceFile> files; ///< With the course's header, and one `main` at most.
    Outline outline;
};

/// Thrown when a submission cannot be built, with the first reason.
struct BuildFailure {
    Finding finding;
};

/// All of it throws BuildFailure, toolchain::DoesNotBuild, MachineFault and Cancelled.
class SubmissionBuild {
public:
    /// Uses up to `jobs` processes at once.
    SubmissionBuild(GameId game, const SourceFiles& files, toolchain::Confinement confinement,
                    unsigned jobs, const std::stop_token& stop);

    const toolchain::Sandbox& sandbox() const { return sandbox_; }
    const Outline& outline() const { return code_.outline; }
    const BuiltCode& code() const { return code_; }
    /// The paths to compile.
    const std::vector<std::string>& units() const { return units_; }
    /// The unit that a file's text ends up in.
    std::string unitHolding(const std::string& name) const;
    /// A sentence for each file that was left out.
    const std::vector<std::string>& notes() const { return notes_; }

    /// A command for g++ that finds the student's files and the judge's.
    std::vector<std::string> gccWith(const std::vector<std::string>& words) const;
    void runTools(const std::vector<std::vector<std::string>>& commands) const;

private:
    void readOutline();
    /// Throws for an error that the student's files have without the judge.
    void compileAlone() const;
    void dropSpareMains(GameId game);

    BuiltCode code_;
    toolchain::Layout layout_;
    toolchain::Sandbox sandbox_;
    toolchain::NativeCompilers compilers_;
    std::vector<std::string> units_;
    std::vector<std::string> notes_;
};

} // namespace glassbox::check
