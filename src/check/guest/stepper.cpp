// The main function of a student's instrumented program. It writes the recording to standard
// output.
//
//     stepper ROLL SETTING... <INPUT

#include "trace/bytes.h"
#include "trace/run.h"

#include <csignal>
#include <fcntl.h>
#include <iostream>
#include <sstream>
#include <sys/time.h>
#include <unistd.h>

namespace glassbox::programs::instrumented {
extern const trace::Program gb_program;
}

namespace {

using namespace glassbox::trace;

constexpr std::size_t mostSteps = 50'000;
constexpr unsigned mostSeconds = 3;

std::FILE* output = nullptr;
char** settings = nullptr;

[[noreturn]] void finish(const Recording& recording) {
    const std::string bytes = bytesOf(recording);
    std::fwrite(bytes.data(), 1, bytes.size(), output);
    std::fflush(output);
    _exit(0);
}

/// Allocating here may fail, but the process is lost anyway.
void onFatalSignal(int signal) {
    Recording* recording = recordingSoFar();
    if (recording == nullptr) {
        _exit(3);
    }
    recording->ending = signal == SIGPROF ? Ending::TooLong : Ending::Crash;
    finish(*recording);
}

} // namespace

/// How the stand-in for main learns the position.
extern "C" int gb_setting(int index) {
    return std::atoi(settings[index]);
}

int main(int, char** argv) { // NOLINT(bugprone-exception-escape)
    settings = argv + 2;
    output = fdopen(dup(STDOUT_FILENO), "wb");
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    dup2(STDOUT_FILENO, STDERR_FILENO);
    std::stringstream input;
    input << std::cin.rdbuf();
    std::string forScanf = input.str() + "\n";
    stdin = fmemopen(forScanf.data(), forScanf.size(), "r");

    struct sigaction action {};
    action.sa_handler = onFatalSignal;
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPROF}) {
        sigaction(signal, &action, nullptr);
    }
    const itimerval processorTime{{}, {mostSeconds, 0}};
    setitimer(ITIMER_PROF, &processorTime, nullptr);

    World world{.mostSteps = mostSteps};
    if (const int roll = std::atoi(argv[1]); roll >= 0) {
        world.chosenRolls[0] = roll;
    }
    world.type = [&](Pause&) {
        std::string line;
        return std::getline(input, line) ? std::optional(line) : std::nullopt;
    };
    finish(record(glassbox::programs::instrumented::gb_program, world));
}
