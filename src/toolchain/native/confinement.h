#pragma once

namespace glassbox::toolchain {

/// How compilers and users' programs are kept from the rest of the machine.
enum class Confinement { Bubblewrap, None };

/// Ends every command and removes every folder, in a process that is about to end by a signal.
void abandonSandboxes();

} // namespace glassbox::toolchain
