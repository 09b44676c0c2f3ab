// The instrumented copies of the assignments, which probe writes during the build.
#pragma once

#include "trace/hooks.h"

#define GLASSBOX_PROGRAM(name)                                                                     \
    namespace glassbox::programs::name {                                                           \
    extern const trace::Program gb_program;                                                        \
    }
