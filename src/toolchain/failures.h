// Why a build or a run can fail through no fault of the code.
#pragma once

#include "base/bad_input.h"

namespace glassbox::toolchain {

/// This machine, or Glassbox itself, could not do the work. It must never become a mark.
struct MachineFault : BadInput {
    using BadInput::BadInput;
};

/// The work could be done unconfined.
struct CannotConfine : MachineFault {
    using MachineFault::MachineFault;
};

/// Thrown by work whose stop was requested.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "It was cancelled."; }
};

} // namespace glassbox::toolchain
