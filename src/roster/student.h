#pragma once

#include <optional>
#include <string>

namespace glassbox::roster {

/// As far as a download tells.
struct Student {
    std::string name;
    std::string id;
    std::optional<bool> late;
};

} // namespace glassbox::roster
