// The recorder's side of a run that has a process, or a WebAssembly instance, to itself. The code
// that is linked with the user's calls these from the lowest level of input and output. It takes
// rolls and the clock from hooks::rand, hooks::srand and hooks::time.
#pragma once

#include "trace/recording.h"
#include "trace/script.h"

namespace glassbox::trace::process {

/// Hands the recording over and ends the process. Nothing is unwound, so that a run can stop even
/// inside a destructor.
using Finish = void (*)(Recording& recording);

/// Before any constructor of the user's.
void begin(Listing listing, Script script, Finish finish);

enum class Stream { Output, Error };
void print(std::string_view text, Stream stream);
/// With its newline; empty at the end of input. With no input left, it ends the run as Waiting.
std::string readLine();

/// Also for a signal handler, since the process is lost anyway.
[[noreturn]] void stop(Ending ending, std::string_view detail = "");
/// After the last destructor of a global.
[[noreturn]] void exit(int status);

} // namespace glassbox::trace::process
