#pragma once

#include "toolchain/failures.h"

#include <string>

namespace glassbox::ui {

/// Why a build, a run or a check was not done, through no fault of the code.
struct Failure {
    std::string reason;
    bool needsConsent = false; ///< It could be done unconfined.

    static Failure of(const std::exception& error) {
        return {error.what(), dynamic_cast<const toolchain::CannotConfine*>(&error) != nullptr};
    }
};

} // namespace glassbox::ui
