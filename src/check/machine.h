// Failures that are this machine's or Glassbox's own, and never a student's.
#pragma once

#include "base/bad_input.h"
#include "check/sandbox.h"

namespace glassbox::check {

/// The job could not be done, which says nothing about the code. It must never become a mark.
struct MachineFault : BadInput {
    using BadInput::BadInput;
};

/// Builds and runs a small known program. Throws MachineFault, with the cause and the remedy.
void requireTools(Confinement confinement);

/// Throws MachineFault if a failed tool's output blames the machine, as with a full disk.
void rejectMachineFaults(const Ran& ran);

} // namespace glassbox::check
