#include "base/words.h"
#include "bench/bench.h"
#include "support/playing.h"
#include "support/robot.h"
#include "support/shell.h"

#include <fmt/core.h>

namespace glassbox::bench {
namespace {

void measureFrames() {
    const auto measure = [](const std::string& what, games::GameId game, const std::string& moves) {
        test::Robot robot({test::documentOf({game}, moves)}, {1920, 1080});
        robot.click("Console");
        robot.click(games::asTicTacToe(game) != nullptr ? "Analysis" : "Rolls");
        robot.press("W");
        ui::look().targets = nullptr;
        std::vector<double> frames(2000);
        for (double& frame : frames) {
            robot.workbench().events().keys = {"Up"};
            frame = milliseconds([&] { robot.frame(); });
        }
        report(what, inMilliseconds(percentile(frames, 0.99)), "1 ms");
    };
    measure("Building a frame while stepping, five panes, p99: 4x4", games::GameId::TicTacToe4,
            "2,1 3,4 1,1 2,2 4,4 1,3");
    measure("  Concentration", games::GameId::Concentration, "1 2 3 4 5 6");
    measure("  Rock Paper Scissors after 2,000 rounds", games::GameId::Rps,
            test::repeated("1 2 ", 1000));
}

struct Started {
    double firstFrame = 0;
    long idleFrames = 0;
    long idleTicks = 0;
    long peakKilobytes = 0;
};

/// Leaves it for a second to settle, and then watches it for `idleSeconds`.
Started startAndWatch(const std::string& program, int idleSeconds) {
    const test::ScratchFolder folder;
    folder.write("glassbox/imgui.ini", "");
    const std::string script = R"(export XDG_CONFIG_HOME=$2 XDG_STATE_HOME=$2
LD_PRELOAD=$4 "$1" > "$2/frames" & sleep 1
look() { wc -l < "$2/frames"; awk '{ print $14 + $15 }' /proc/$!/stat; }
look "$@"; sleep "$3"; look "$@"; awk '/VmHWM/ { print $2 }' /proc/$!/status; head -n 1 "$2/frames"; kill $!)";
    const auto start = std::chrono::steady_clock::now().time_since_epoch().count();
    const auto lines = split(test::execute({"sh", "-c", script, "sh", program, folder.path(),
                                            std::to_string(idleSeconds), FRAME_LOG})
                                 .out,
                             '\n');
    const auto number = [&](std::size_t line) { return std::stol(lines.at(line)); };
    return {static_cast<double>(number(5) - start) / 1e6, number(2) - number(0),
            number(3) - number(1), number(4)};
}

void measureWindow() {
    std::vector<double> ours;
    std::vector<double> bare;
    for (int round = 0; round < 7; ++round) {
        ours.push_back(startAndWatch(test::program("glassbox"), 0).firstFrame);
        bare.push_back(startAndWatch(test::program("bare_window"), 0).firstFrame);
    }
    report("To the first frame", inMilliseconds(percentile(ours, 0.5)));
    report("A bare Dear ImGui window", inMilliseconds(percentile(bare, 0.5)));
    report("  ratio", fmt::format("{:.2f}x", percentile(ours, 0.5) / percentile(bare, 0.5)),
           "1.5x at most");
    const Started idle = startAndWatch(test::program("glassbox"), 5);
    report("Idle for 5 s",
           fmt::format("{} frames, {} ms of CPU", idle.idleFrames, idle.idleTicks * 10),
           "no frames");
    report("Peak memory", fmt::format("{} MB", idle.peakKilobytes / 1000));
    report(
        "  of the bare window",
        fmt::format("{} MB", startAndWatch(test::program("bare_window"), 0).peakKilobytes / 1000));
}

const Section framing("frames", measureFrames);
const Section starting("window", measureWindow);

} // namespace
} // namespace glassbox::bench
