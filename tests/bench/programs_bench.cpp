#include "bench/bench.h"
#include "support/shell.h"
#include "toolchain/gather.h"
#include "toolchain/native/native_toolchain.h"
#include "trace/trace.h"

#include <cstdlib>
#include <fmt/core.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace glassbox::bench {
namespace {

std::shared_ptr<const trace::Runner> runnerFor(const std::filesystem::path& file) {
    const auto build = toolchain::NativeToolchain().build(toolchain::gather({file}).sources, {});
    if (build.error) {
        throw std::runtime_error(build.error->compilerText);
    }
    return build.runner;
}

/// A run that broke off would be quick, and prove nothing.
trace::Trace traceUpToPrompt(const trace::Runner& runner, const trace::Script& script) {
    trace::Trace trace(runner.run(script, {}));
    if (trace.recording().ending != trace::Ending::Waiting || !trace.listing().leftWhole.empty()) {
        throw std::runtime_error("the program was not stepped up to its prompt");
    }
    return trace;
}

void measureFirstStep() {
    const test::ScratchFolder folder;
    const test::ScratchFolder output;
    const std::string text =
        test::contentsOf(test::projectFile("tests/language/programs/gradebook.cpp"));
    std::vector<double> ours;
    std::vector<double> plain;
    double cold = 0;
    for (int save = 0; save <= 11; ++save) {
        const auto file = folder.write("gradebook.cpp", text + fmt::format("int save{};\n", save));
        const double time = milliseconds([&] { traceUpToPrompt(*runnerFor(file), {}); });
        if (save == 0) {
            cold = time;
            continue;
        }
        ours.push_back(time);
        plain.push_back(milliseconds([&] {
            test::execute({"g++", "-g", file, "-o", output.path() / "plain"});
        }));
    }
    const double warm = percentile(ours, 0.5);
    const double baseline = percentile(plain, 0.5);
    report("From a saved 100-line program to its first step", fmt::format("{:.0f} ms", warm));
    report("g++ -g on the same file", fmt::format("{:.0f} ms", baseline));
    report("  ratio", fmt::format("{:.2f}x", warm / baseline), "1x");
    report("The first time, with no precompiled header", fmt::format("{:.0f} ms", cold));
}

/// Each number that is typed is how many passes to make.
constexpr std::string_view busyProgram = R"(#include <iostream>
using namespace std;

int next(int n)
{
    if (n % 2 == 0)
        return n / 2;
    return 3 * n + 1;
}

int main()
{
    int seen[10] = {0};
    int passes;
    while (cin >> passes)
    {
        for (int i = 0; i < passes; i++)
        {
            int digit = next(i) % 10;
            seen[digit]++;
            if (digit == 0 && i % 1000 == 0)
                cout << i << endl;
        }
    }
}
)";

/// Ten equal lines, which together take about that many steps.
trace::Script scriptFor(const trace::Runner& runner, unsigned steps) {
    const unsigned stepsOf1000 =
        traceUpToPrompt(runner, {.inputs = {{.line = "1000"}}}).lastStep() -
        traceUpToPrompt(runner, {.inputs = {{.line = "0"}}}).lastStep();
    const unsigned passes = steps / 10 * 1000 / stepsOf1000 + 1;
    return {.inputs = std::vector<trace::Input>(10, {.line = std::to_string(passes)})};
}

std::string peakMemory(int whose) {
    rusage usage{};
    getrusage(whose, &usage);
    return fmt::format("{} MB", usage.ru_maxrss * 1024 / 1'000'000);
}

/// In a new process, whose peaks leave out the compilers and the other sections.
void measureMemory(const trace::Runner& runner, const trace::Script& script) {
    malloc_trim(0);
    const pid_t child = fork();
    if (child == 0) {
        // bubblewrap leaves its inner process unreaped, and with it the program's peak.
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        traceUpToPrompt(runner, script);
        while (wait(nullptr) > 0) {
        }
        report("  peak memory of Glassbox", peakMemory(RUSAGE_SELF), "200 MB");
        report("  peak memory of the program's process", peakMemory(RUSAGE_CHILDREN), "200 MB");
        _exit(0);
    }
    waitpid(child, nullptr, 0);
}

void measurePrograms() {
    const test::ScratchFolder cache;
    setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
    measureFirstStep();

    const test::ScratchFolder folder;
    const auto runner = runnerFor(folder.write("busy.cpp", busyProgram));
    const auto measure = [&](const char* what, const trace::Script& script, std::size_t runs,
                             const char* target) {
        trace::StepId steps = 0;
        const double time =
            median(runs, [&] { steps = traceUpToPrompt(*runner, script).lastStep() + 1; });
        report(fmt::format("{}, {} steps", what, steps), fmt::format("{:.1f} ms", time), target);
    };
    measure("From a typed line to its new trace", scriptFor(*runner, 10'000), 51, "30 ms");
    const trace::Script longRun = scriptFor(*runner, 1'000'000);
    measure("A long run opened", longRun, 5, "1 s");
    measureMemory(*runner, longRun);
}

const Section ownPrograms("programs", measurePrograms);

} // namespace
} // namespace glassbox::bench
