// What a process and its descendants have cost, which does not depend on what else is running.
#pragma once

#include <sys/types.h>

namespace glassbox::toolchain {

struct Usage {
    double processorSeconds = 0;
    /// None of them is running, ready to run or waiting for the disk.
    bool asleep = true;
};

Usage usageOf(pid_t root);

} // namespace glassbox::toolchain
