#include "check/guest/guard.h"

#include <csetjmp>
#include <cstdarg>
#include <cstring>
#include <fcntl.h>
#include <iostream>
#include <stdio_ext.h>
#include <sys/time.h>
#include <unistd.h>

namespace glassbox::guest {
namespace {

constexpr std::size_t mostOutput = 200'000;
constexpr int patienceInTicks = 3;
constexpr suseconds_t tick = 200'000;

sigjmp_buf escape;
volatile std::sig_atomic_t armed = 0;
int reportDescriptor = -1;

/// Kept apart from EarlyEnd, whose strings a signal handler must not touch.
struct {
    EarlyEnd::Kind kind;
    const char* what;
    const char* file;
    unsigned line;
} cause;

[[noreturn]] void bail(EarlyEnd::Kind kind, const char* what, const char* file = "",
                       unsigned line = 0) {
    if (armed == 0) {
        _exit(3);
    }
    armed = 0;
    cause = {kind, what, file, line};
    siglongjmp(escape, 1);
}

void onSignal(int signal) {
    static std::sig_atomic_t lastBeat = 0;
    static int stillFor = 0;
    if (signal != SIGPROF) {
        bail(EarlyEnd::Kind::Crash,
             signal == SIGFPE ? "divides by zero"
             : signal == SIGABRT
                 ? "aborts, as a failed assert does"
                 : "crashes: it uses memory that is not its own, or recurses without end");
    }
    const bool inStudentsCode = armed != 0 || heartbeat == 0; // Or still in their globals.
    stillFor = inStudentsCode && heartbeat == lastBeat ? stillFor + 1 : 0;
    lastBeat = heartbeat;
    if (stillFor == patienceInTicks) {
        bail(EarlyEnd::Kind::EndlessLoop, "never finishes");
    }
}

void print(const char* text, std::size_t size) {
    if (console.listening) {
        console.output.append(text, size);
    }
    if (console.output.size() > mostOutput) {
        bail(EarlyEnd::Kind::EndlessOutput, "prints without end");
    }
}

char peek() {
    if (console.consumed == console.input.size()) {
        bail(EarlyEnd::Kind::Starved, "waits for more input");
    }
    return console.input[console.consumed];
}

char take() {
    const char letter = peek();
    ++console.consumed;
    if (letter != '\n') {
        console.outputAtLastRead = console.output.size();
    }
    return letter;
}

struct ConsoleBuffer : std::streambuf {
    int underflow() override { return peek(); }
    int uflow() override { return take(); }
    int pbackfail(int letter) override {
        console.consumed -= console.consumed > 0 ? 1 : 0;
        return traits_type::not_eof(letter);
    }
    int overflow(int letter) override {
        const char text = static_cast<char>(letter);
        print(&text, 1);
        return 0;
    }
};

/// Before any constructor of the student's.
[[gnu::constructor(101)]] void takeOver() {
    reportDescriptor = dup(STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    dup2(STDOUT_FILENO, STDERR_FILENO);

    static char signalStack[1 << 16];
    const stack_t stack{signalStack, 0, sizeof signalStack};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = onSignal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART;
    for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPROF}) {
        sigaction(signal, &action, nullptr);
    }
    const itimerval timer{{0, tick}, {0, tick}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

FILE* consoleFile(const char* mode) {
    const auto read = [](void*, char* text, std::size_t) -> ssize_t {
        *text = take();
        return 1;
    };
    const auto write = [](void*, const char* text, std::size_t size) -> ssize_t {
        print(text, size);
        return static_cast<ssize_t>(size);
    };
    FILE* file = fopencookie(nullptr, mode, {read, write, nullptr, nullptr});
    setvbuf(file, nullptr, _IONBF, 0);
    return file;
}

struct SourceLocation {
    const char* file;
    unsigned line;
};

} // namespace

void Console::reset(std::string typed, bool listen) {
    static ConsoleBuffer buffer;
    static FILE* const in = consoleFile("r");
    static FILE* const out = consoleFile("w");
    *this = {std::move(typed), 0, listen};
    stdin = in;
    stdout = out;
    __fpurge(in);
    clearerr(in);
    std::cin.rdbuf(&buffer);
    std::cout.rdbuf(listen ? &buffer : nullptr);
    std::cerr.rdbuf(nullptr);
    std::clog.rdbuf(nullptr);
}

[[gnu::noinline]] void litterStack() {
    char litter[1024];
    std::memset(litter, 0x7D, sizeof litter);
    asm volatile("" : : "r"(litter) : "memory"); // Or the compiler would leave it out.
}

EarlyEnd guarded(const std::function<void()>& work) {
    if (sigsetjmp(escape, 0) != 0) {
        return {cause.kind, cause.what, cause.file, cause.line};
    }
    heartbeat = heartbeat + 1;
    armed = 1;
    EarlyEnd earlyEnd;
    try {
        work();
    } catch (const std::bad_alloc&) {
        earlyEnd = {EarlyEnd::Kind::Crash, "runs out of memory"};
    } catch (...) {
        earlyEnd = {EarlyEnd::Kind::Crash, "throws an exception that nothing catches"};
    }
    armed = 0;
    return earlyEnd;
}

void send(const std::string& line) {
    const std::string text = line + "\n";
    if (write(reportDescriptor, text.data(), text.size()) < 0) {
        _exit(3);
    }
}

// These take the place of the libraries' functions of the same names.
extern "C" {

int rand() noexcept {
    ++dice.rolls;
    return dice.next;
}

void srand(unsigned) noexcept {}

void exit(int) noexcept {
    bail(EarlyEnd::Kind::Exited, "ends the whole program");
}

int printf(const char* format, ...) {
    std::va_list arguments;
    va_start(arguments, format);
    const int length = console.listening ? vfprintf(stdout, format, arguments) : 0;
    va_end(arguments);
    return length;
}

int puts(const char* text) {
    print(text, std::strlen(text));
    print("\n", 1);
    return 0;
}

// The compiler calls these two, as -fsanitize=bounds-strict,return asks it to.

void __ubsan_handle_out_of_bounds(const SourceLocation* place, std::intptr_t index) {
    static char what[80];
    std::snprintf(what, sizeof what, "uses the index %d, which is outside its array",
                  static_cast<int>(index));
    bail(EarlyEnd::Kind::Crash, what, place->file, place->line);
}

void __ubsan_handle_missing_return(const SourceLocation* place) {
    bail(EarlyEnd::Kind::Crash, "reaches the end of a function without a `return`", place->file,
         place->line);
}
}

} // namespace glassbox::guest
