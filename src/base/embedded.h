// Files built into a program by glassbox_embed; see src/embed.cmake.
#pragma once

#include <span>
#include <string_view>

namespace glassbox {

struct EmbeddedFile {
    std::string_view name; ///< Without its folder.
    std::string_view bytes;
};

} // namespace glassbox
