// What an instrumented program calls. probe turns
//
//     if (b[i] == 0) n++;
//
// into, with gb_ for this namespace and all on the same line,
//
//     if (gb_::step(7), gb_::test(bool(gb_::operand(0, gb_::read(gb_::checked(b)[gb_::read(i)]))
//         == 0))) { gb_::step(8); gb_::after(gb_::before(n)++); }
//
// Every hook hands its argument back unchanged, and does nothing else unless a run is recording.
#pragma once

#include "trace/recording.h"

#include <bit>
#include <ctime>
#include <istream>
#include <ostream>
#include <type_traits>

namespace glassbox::trace {

class Recorder;

using Describer = std::string (*)(const void* list);

/// What probe makes of a program.
struct Program {
    std::string_view listing;
    const Describer* describers = nullptr;
    void (*declareGlobals)() = nullptr;
    void (*main)() = nullptr;
};

} // namespace glassbox::trace

namespace glassbox::hooks {

using trace::Id;
using trace::Kind;

/// Null while nothing is being recorded on this thread.
inline constinit thread_local trace::Recorder* recorder = nullptr;

namespace detail {

void step(Id site);
void settle();
bool isAt(Id site);
void enter(Id function);
void leave() noexcept;
void declare(Id variable, const void* address, bool hasValue);
void read(const void* address, std::size_t size);
void wrote(const void* address, std::size_t size);
void lend(const void* address);
void before(const void* address, std::size_t size);
void after(bool written);
void operand(Id index, trace::Value value);
void result(trace::Action action, trace::Value value);
void returnText(const std::string& text);
void checkIndex(const void* array, std::size_t elementSize, std::size_t length, long long index);
void noReturn();

template <class T>
trace::Value valueOf(T value) {
    if constexpr (std::is_floating_point_v<T>) {
        return {std::bit_cast<std::int64_t>(static_cast<double>(value)), Kind::Real};
    } else {
        return {static_cast<std::int64_t>(value), std::is_same_v<T, bool>   ? Kind::Bool
                                                  : std::is_same_v<T, char> ? Kind::Char
                                                  : std::is_unsigned_v<T>   ? Kind::Unsigned
                                                                            : Kind::Signed};
    }
}

} // namespace detail

inline void step(Id site) {
    if (recorder != nullptr) {
        detail::step(site);
    }
}

/// Ends a statement that called code without hooks.
inline void settle() {
    if (recorder != nullptr) {
        detail::settle();
    }
}

/// True in a `for` condition the first time round, if `site` is the loop's first part.
inline bool isAt(Id site) {
    return recorder != nullptr && detail::isAt(site);
}

/// At the closing brace of a function that should have returned a value.
inline void noReturn() {
    if (recorder != nullptr) {
        detail::noReturn();
    }
}

/// Lives as long as one call.
struct Call {
    explicit Call(Id function) {
        if (recorder != nullptr) {
            detail::enter(function);
        }
    }
    Call(const Call&) = delete;
    ~Call() {
        if (recorder != nullptr) {
            detail::leave();
        }
    }
};

/// Turns recording off for one call, which then counts as part of its caller's step.
class Quiet {
public:
    Quiet() : muted_(recorder) { recorder = nullptr; }
    Quiet(const Quiet&) = delete;
    ~Quiet();

private:
    trace::Recorder* muted_;
};

inline void declare(Id variable, const volatile void* address, bool hasValue) {
    if (recorder != nullptr) {
        detail::declare(variable, const_cast<const void*>(address), hasValue);
    }
}

template <class T>
T& read(T& place) {
    if (recorder != nullptr) {
        detail::read(std::addressof(place), sizeof(T));
    }
    return place;
}

template <class T>
T& wrote(T& place) {
    if (recorder != nullptr) {
        detail::wrote(std::addressof(place), sizeof(T));
    }
    return place;
}

/// The place goes to code without hooks, which may fill it.
template <class T>
T& lend(T& place) {
    if (recorder != nullptr) {
        if constexpr (std::is_pointer_v<T>) {
            detail::lend(place);
        } else {
            detail::lend(std::addressof(place));
        }
    }
    return place;
}

/// Names the place that the enclosing `after` or `extracted` writes.
template <class T>
T& before(T& place) {
    if (recorder != nullptr) {
        detail::before(std::addressof(place), sizeof(T));
    }
    return place;
}

template <class T>
T after(T value) {
    if (recorder != nullptr) {
        detail::after(true);
    }
    return value;
}

template <class Stream>
Stream&& extracted(Stream&& stream) {
    if (recorder != nullptr) {
        detail::after(!stream.fail());
    }
    return static_cast<Stream&&>(stream);
}

template <class T>
T operand(Id index, T value) {
    if (recorder != nullptr) {
        detail::operand(index, detail::valueOf(value));
    }
    return value;
}

/// The value of a condition, or of what a `switch` looks at.
template <class T>
T test(T value) {
    if (recorder != nullptr) {
        detail::result(trace::Action::Test, detail::valueOf(value));
    }
    return value;
}

template <class T>
T returned(std::type_identity_t<T> value) {
    if (recorder != nullptr) {
        if constexpr (std::is_same_v<T, std::string>) {
            detail::returnText(value);
        } else {
            detail::result(trace::Action::Return, detail::valueOf(value));
        }
    }
    return value;
}

template <class T>
struct Checked {
    T* first;
    std::size_t length; ///< 0 where only the recorder can know.

    T& operator[](long long index) const {
        if (recorder != nullptr && static_cast<std::size_t>(index) >= length) {
            detail::checkIndex(first, sizeof(T), length, index);
        }
        return first[index];
    }
};

template <class Array>
auto checked(Array& array) {
    return Checked<std::remove_reference_t<decltype(array[0])>>{array, std::extent_v<Array>};
}

template <class T>
std::string describe(const void* address) {
    const T& item = *static_cast<const T*>(address);
    if constexpr (std::is_same_v<T, std::string>) {
        return '"' + item + '"';
    } else if constexpr (std::is_same_v<T, char>) {
        return {'\'', item, '\''};
    } else if constexpr (std::is_same_v<T, bool>) {
        return item ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<T>) {
        return std::to_string(item);
    } else {
        std::string text = "{";
        for (const typename T::value_type& element : item) {
            if (text.size() > 200) {
                return text + ", ...}";
            }
            text += (text.size() > 1 ? ", " : "") + describe<typename T::value_type>(&element);
        }
        return text + "}";
    }
}

/// First in each `catch (...)`, which must not swallow the end of a run.
void passOnStop();

// These stand in for the standard library's.
std::istream& cin();
std::ostream& cout();
int rand();
void srand(unsigned seed);
std::time_t time(std::time_t* copy);
[[noreturn]] void exit(int status);
[[gnu::format(printf, 1, 2)]] int printf(const char* format, ...);
int puts(const char* text);
int putchar(int letter);

} // namespace glassbox::hooks
