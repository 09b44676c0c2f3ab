// The parts of what is linked with a user's program.
//
// It replaces functions of the library by defining them. Each is weak, so that a program's own
// `int time;` still links. For the same reason it calls none that has an everyday name, such as
// `open`, `close` or `read`, and goes to the kernel instead.
#pragma once

#include "trace/script.h"

#include <functional>

namespace glassbox::guest {

/// Sends the standard streams, C's and C++'s, through the recorder.
void takeOverConsole();
void startClockAndChance(std::uint32_t seed);

/// Into the current folder.
void placeDataFiles(const std::vector<trace::SourceFile>& files);
void forEachWrittenFile(const std::function<void(const trace::SourceFile&)>& visit);

/// While this is on, `new` takes from a reserve and `delete` does nothing. At the start, that keeps
/// the program's addresses the same for any script. At the end, its heap may be damaged.
void useReserve(bool on);
/// Whether a signal has come in the middle of `new` or `delete`.
bool isAllocating();

/// With no memory to be trusted.
[[noreturn]] void crash(std::string_view detail);

} // namespace glassbox::guest
