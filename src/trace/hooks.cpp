#include "trace/recorder.h"

#include <cstdarg>
#include <iostream>
#include <random>
#include <utility>

namespace glassbox::trace {
namespace {

/// The console and the generator of one run.
class Surroundings : std::streambuf {
public:
    Surroundings(const World& outside, Recorder* by) : world(outside), recorder(by) {
        // Streams swallow exceptions unless told otherwise, and Stop has to get through.
        in.exceptions(std::ios::badbit);
        current = this;
        hooks::recorder = recorder;
    }
    Surroundings(const Surroundings&) = delete;
    ~Surroundings() override {
        current = nullptr;
        hooks::recorder = nullptr;
    }

    static inline thread_local Surroundings* current = nullptr;

    const World& world;
    Recorder* recorder;
    std::istream in{this};
    std::ostream out{this};
    std::mt19937 generator{1}; // An unseeded rand() acts as if seeded with 1.
    std::size_t rolls = 0;

private:
    std::streamsize xsputn(const char* text, std::streamsize count) override {
        if (recorder != nullptr && !recorder->stopped()) {
            recorder->print({text, static_cast<std::size_t>(count)});
        }
        return count;
    }

    int overflow(int letter) override {
        const char text = static_cast<char>(letter);
        xsputn(&text, 1);
        return 0;
    }

    int underflow() override {
        if (recorder == nullptr || recorder->stopped()) {
            return traits_type::eof();
        }
        line_ = recorder->readLine();
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return line_.empty() ? traits_type::eof() : traits_type::to_int_type(line_[0]);
    }

    std::string line_;
};

} // namespace

Recording record(const Program& program, const World& world) {
    Recorder recorder(program, world);
    const Surroundings surroundings(world, &recorder);
    try {
        program.main();
    } catch (const Stop&) { // The recorder has noted why.
    } catch (...) {
        recorder.recording().ending = Ending::Exception;
    }
    return std::move(recorder.recording());
}

void withoutRecording(const World& world, const std::function<void()>& work) {
    const Surroundings surroundings(world, nullptr);
    work();
}

Recording* recordingSoFar() {
    const Surroundings* run = Surroundings::current;
    return run != nullptr && run->recorder != nullptr ? &run->recorder->recording() : nullptr;
}

} // namespace glassbox::trace

namespace glassbox::hooks {

using trace::Action;
using trace::Surroundings;

void detail::step(Id site) {
    recorder->step(site);
}
void detail::settle() {
    recorder->settle();
}
bool detail::isAt(Id site) {
    return recorder->isAt(site);
}
void detail::enter(Id function) {
    recorder->enter(function);
}
void detail::leave() noexcept {
    recorder->leave();
}
void detail::declare(Id variable, const void* address, bool hasValue) {
    recorder->declare(variable, address, hasValue);
}
void detail::read(const void* address, std::size_t size) {
    recorder->memory().read(address, size);
}
void detail::wrote(const void* address, std::size_t size) {
    recorder->memory().wrote(address, size);
}
void detail::lend(const void* address) {
    recorder->memory().lend(address);
}
void detail::before(const void* address, std::size_t size) {
    recorder->before(address, size);
}
void detail::after(bool written) {
    recorder->after(written);
}
void detail::operand(Id index, trace::Value value) {
    recorder->operand(index, value);
}
void detail::result(Action action, trace::Value value) {
    recorder->result(action, value);
}
void detail::returnText(const std::string& text) {
    auto& texts = recorder->recording().texts;
    texts.push_back(text);
    recorder->result(Action::Return, {static_cast<std::int64_t>(texts.size() - 1), Kind::Text});
}
void detail::checkIndex(const void* array, std::size_t elementSize, std::size_t length,
                        long long index) {
    recorder->checkIndex(array, elementSize, length, index);
}
void detail::noReturn() {
    recorder->stop(trace::Ending::NoReturn);
}

Quiet::~Quiet() {
    recorder = muted_ != nullptr && !muted_->stopped() ? muted_ : nullptr;
}

void passOnStop() {
    const Surroundings* run = Surroundings::current;
    if (run != nullptr && run->recorder != nullptr && run->recorder->stopped()) {
        throw trace::Stop{};
    }
}

// Outside a run, as in the constructor of a global, the standard library's own serve.

std::istream& cin() {
    return Surroundings::current != nullptr ? Surroundings::current->in : std::cin;
}

std::ostream& cout() {
    return Surroundings::current != nullptr ? Surroundings::current->out : std::cout;
}

int rand() {
    Surroundings* run = Surroundings::current;
    if (run == nullptr) {
        return std::rand();
    }
    int roll = static_cast<int>(run->generator() >> 1);
    const auto& chosen = run->world.chosenRolls;
    if (const auto found = chosen.find(run->rolls++); found != chosen.end()) {
        roll = found->second;
    }
    if (recorder != nullptr) {
        recorder->note(Action::Roll, detail::valueOf(roll));
    }
    return roll;
}

void srand(unsigned seed) {
    if (Surroundings::current != nullptr) {
        Surroundings::current->generator.seed(seed);
    }
    if (recorder != nullptr) {
        recorder->note(Action::Seed, detail::valueOf(seed));
    }
}

std::time_t time(std::time_t* copy) {
    const std::time_t now =
        Surroundings::current != nullptr ? Surroundings::current->world.seed : 1;
    if (copy != nullptr) {
        *copy = now;
    }
    return now;
}

void exit(int status) {
    if (Surroundings::current != nullptr && Surroundings::current->recorder != nullptr) {
        Surroundings::current->recorder->stop(trace::Ending::Finished);
    }
    std::exit(status);
}

int printf(const char* format, ...) {
    std::va_list arguments;
    va_start(arguments, format);
    char* text = nullptr;
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length >= 0) {
        cout().write(text, length);
        std::free(text);
    }
    return length;
}

int puts(const char* text) {
    return printf("%s\n", text);
}

int putchar(int letter) {
    cout().put(static_cast<char>(letter));
    return letter;
}

} // namespace glassbox::hooks
