// How a recorded run starts, and every way in which it ends.
#include "toolchain/guest/guest.h"
#include "toolchain/guest/handover.h"
#include "trace/bytes.h"
#include "trace/process_run.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cxxabi.h>
#include <exception>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>
#include <utility>

namespace glassbox::guest {
namespace {

using trace::Ending;
namespace process = trace::process;

/// Hooks make each call's frame several times its plain size.
constexpr rlim_t stackBytes = 64 << 20;
/// The kernel maps nothing else this close to the top of the stack.
constexpr std::uintptr_t stackZoneBytes = 128 << 20;
constexpr std::uintptr_t nullZoneBytes = 1 << 16;

std::uintptr_t stackTop = 0;
volatile std::sig_atomic_t isEnding = 0;

[[noreturn]] void leave() {
    while (true) {
        syscall(SYS_exit_group, 0);
    }
}

void raiseLimit(int resource, rlim_t wanted = RLIM_INFINITY) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(wanted, limit.rlim_max);
    setrlimit(resource, &limit);
}

void setTimer(timeval processorTime) {
    const itimerval timer{{}, processorTime};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

/// With SYS_read or SYS_write.
void transfer(long call, int descriptor, const void* data, std::size_t size) {
    for (const char* next = static_cast<const char*>(data); size > 0;) {
        const long done = syscall(call, descriptor, next, size);
        if (done <= 0) {
            leave();
        }
        next += done;
        size -= done;
    }
}

std::string receiveSection() {
    SectionSize size = 0;
    transfer(SYS_read, STDIN_FILENO, &size, sizeof size);
    std::string bytes(size, '\0');
    transfer(SYS_read, STDIN_FILENO, bytes.data(), size);
    return bytes;
}

void sendSection(const auto& rows) {
    const SectionSize size = rows.size() * sizeof rows[0];
    transfer(SYS_write, recordingDescriptor, &size, sizeof size);
    transfer(SYS_write, recordingDescriptor, rows.data(), size);
}

void prepareToEnd() {
    isEnding = 1;
    setTimer({});
    useReserve(true);
    raiseLimit(RLIMIT_AS);
    raiseLimit(RLIMIT_FSIZE);
}

[[noreturn]] void handOver(trace::Recording& recording) {
    prepareToEnd();
    trace::Recording tables;
    tables.steps.swap(recording.steps);
    tables.events.swap(recording.events);
    tables.frames.swap(recording.frames);
    tables.objects.swap(recording.objects);
    tables.console.swap(recording.console);
    sendSection(bytesOf(recording));
    forEachLargeTable(tables, [](const auto& rows) { sendSection(rows); });
    forEachWrittenFile([](const trace::SourceFile& file) {
        sendSection(file.name);
        sendSection(file.text);
    });
    leave();
}

[[noreturn]] void endAs(Ending ending, std::string_view detail = "") {
    prepareToEnd();
    process::stop(ending, detail);
}

[[noreturn]] void endWithStatus(int status) {
    prepareToEnd();
    process::exit(status);
}

void onSignal(int number, siginfo_t* about, void*) {
    const auto address = reinterpret_cast<std::uintptr_t>(about->si_addr);
    if (isEnding != 0) {
        leave();
    } else if (number == SIGPROF && isAllocating()) {
        setTimer({0, 1});
    } else if (number == SIGPROF) {
        endAs(Ending::TooLong);
    } else if (number == SIGFPE) {
        endAs(Ending::DivideByZero);
    } else if (number == SIGABRT) {
        endAs(Ending::Crash, "`abort` is called");
    } else if (number != SIGSEGV || about->si_code <= 0 || about->si_code == SI_KERNEL) {
        endAs(Ending::Crash);
    } else if (address < nullZoneBytes) {
        endAs(Ending::NullPointer);
    } else {
        endAs(stackTop - address < stackZoneBytes ? Ending::TooDeep : Ending::Crash);
    }
}

[[noreturn]] void onTerminate() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (type == nullptr) {
        crash("`terminate` is called");
    }
    useReserve(true);
    try {
        throw;
    } catch (const std::exception& error) {
        endAs(Ending::Exception, error.what());
    } catch (const std::string& text) {
        endAs(Ending::Exception, text);
    } catch (const char* text) {
        endAs(Ending::Exception, text != nullptr ? text : "");
    } catch (int number) {
        endAs(Ending::Exception, std::to_string(number));
    } catch (...) {
        const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
        endAs(Ending::Exception, name != nullptr ? name : "");
    }
}

void catchSignals() {
    // A stack that has overflowed has no room for the handler.
    static std::array<char, 1 << 18> spareStack;
    const stack_t spare{spareStack.data(), 0, spareStack.size()};
    sigaltstack(&spare, nullptr);
    struct sigaction action {};
    action.sa_sigaction = onSignal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    for (const int number :
         {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPROF, SIGINT, SIGTERM, SIGALRM}) {
        sigaction(number, &action, nullptr);
    }
    // A file that has grown too large then merely fails, as on a full disk.
    struct sigaction ignore {};
    ignore.sa_handler = SIG_IGN;
    sigaction(SIGXFSZ, &ignore, nullptr);
}

/// The lowest priority that a program may use, which comes before all of its constructors.
[[gnu::constructor(101)]] void start() {
    stackTop = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    raiseLimit(RLIMIT_STACK, stackBytes);
    useReserve(true);
    trace::Listing listing = trace::listingFrom(receiveSection());
    trace::Script script = trace::scriptFrom(receiveSection());
    placeDataFiles(script.files);
    startClockAndChance(script.seed);
    setTimer({secondsFor(script), 0});
    takeOverConsole();
    process::begin(std::move(listing), std::move(script), handOver);
    useReserve(false);

    catchSignals();
    std::set_terminate(onTerminate);
    // The first to be registered is the last to be called.
    on_exit(
        [](int status, void*) {
            std::fflush(nullptr);
            endWithStatus(status);
        },
        nullptr);
}

} // namespace

void crash(std::string_view detail) {
    endAs(Ending::Crash, detail);
}

} // namespace glassbox::guest

extern "C" {

[[gnu::weak]] void _exit(int status) {
    glassbox::guest::endWithStatus(status);
}

[[gnu::weak]] void _Exit(int status) noexcept {
    glassbox::guest::endWithStatus(status);
}

[[gnu::weak]] void quick_exit(int status) noexcept {
    glassbox::guest::endWithStatus(status);
}

/// Nothing will ever wake it.
[[gnu::weak]] int pause() {
    glassbox::guest::endAs(glassbox::trace::Ending::TooLong);
}

[[gnu::weak, noreturn]] void __assert_fail(const char* condition, const char* file, unsigned line,
                                           const char*) noexcept {
    std::fprintf(stderr, "%s:%u: Assertion `%s' failed.\n", file, line, condition);
    glassbox::guest::crash("the assertion `" + std::string(condition) + "` is false");
}
}
