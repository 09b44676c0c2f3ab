// A submission laid out in a sandbox, with what real submissions turn out to lack.
#pragma once

#include "check/outline.h"
#include "check/result.h"
#include "check/sandbox.h"

namespace glassbox::check {

/// Thrown when a submission cannot be built, with the first reason.
struct DoesNotBuild {
    Finding finding;
};

class Workshop {
public:
    /// Uses up to `jobs` processes at once. Throws DoesNotBuild.
    Workshop(GameId game, SourceFiles files, Confinement confinement, unsigned jobs,
             std::stop_token stop);

    Sandbox& sandbox() { return sandbox_; }
    const SourceFiles& files() const { return files_; }
    const Outline& outline() const { return outline_; }
    /// The files to compile: not headers, nor those that another includes.
    const std::vector<std::string>& units() const { return units_; }
    /// The unit that a file's text ends up in.
    std::string unitHolding(const std::string& file) const;

    /// Runs the tools, and throws DoesNotBuild for the first that fails.
    void build(const std::vector<std::vector<std::string>>& commands);

    /// For the compiler and for probe.
    static std::vector<std::string> withFlags(std::vector<std::string> words);
    static std::string pathOf(const std::string& file) { return "code/" + file; }

private:
    void layOut(GameId game);
    void dropSpareMains(GameId game);

    Sandbox sandbox_;
    SourceFiles files_;
    unsigned jobs_;
    std::vector<std::string> units_;
    Outline outline_;
};

/// Calls `work(i)` for each i below `count`, on up to `jobs` threads. Rethrows the first exception.
void inParallel(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

} // namespace glassbox::check
