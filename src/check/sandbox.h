// Runs a compiler or a student's program where it can do no harm. Linux only.
#pragma once

#include "toolchain/native/confinement.h"

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace glassbox::check {

using toolchain::Confinement;

struct Command {
    std::vector<std::string> words;
    /// A tool may write to the folder and start processes. A student's program may do neither.
    bool isTool = false;
    /// Of processor time, so that a busy machine changes no result.
    int seconds = 30;
    std::string input;
    /// Told each whole line of output as it comes.
    std::function<void(std::string_view)> onLine;
};

struct Ran {
    enum class End {
        Succeeded,
        Failed,
        OutOfTime,
        Flooded,
        Asleep, ///< It waited for something that would never come.
        Killed  ///< From outside, as when the machine runs out of memory.
    };

    End end = End::Failed;
    std::string output; ///< Standard output and standard error together.
};

/// Thrown by a command whose job was cancelled.
struct Cancelled : std::exception {};

/// A new folder, which is all that its commands can see beside the system's programs.
class Sandbox {
public:
    /// Commands are killed once `stop` is requested. The machine's failures throw MachineFault.
    explicit Sandbox(Confinement confinement, std::stop_token stop = {});
    Sandbox(const Sandbox&) = delete;
    ~Sandbox();

    void write(const std::string& name, std::string_view bytes) const;
    const std::filesystem::path& folder() const { return folder_; }
    /// From several threads at once, if need be.
    Ran run(const Command& command) const;
    void stopOn(std::stop_token stop) { stop_ = std::move(stop); }

private:
    std::vector<std::string> confined(const Command& command) const;

    Confinement confinement_;
    std::stop_token stop_;
    std::filesystem::path folder_;
};

/// glassbox-probe, which stands beside the running program.
std::filesystem::path probePath();

/// Ends every command and removes every folder, in a process that is about to end by a signal.
void abandonSandboxes();

} // namespace glassbox::check
