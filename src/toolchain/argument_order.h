// C++ leaves open which of a call's arguments is worked out first. clang goes from the left, and
// g++ mostly from the right, so `printf("%d %d", pop(), pop())` prints differently.
#pragma once

#include "probe/tree.h"

#include <span>

namespace glassbox::toolchain {

/// Whether any call has an argument that may change what another of its arguments uses.
bool dependsOnArgumentOrder(std::span<const probe::Tree> units);

} // namespace glassbox::toolchain
