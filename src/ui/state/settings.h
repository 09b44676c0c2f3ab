// A user's layout and preferences, in the form of imgui.ini.
#pragma once

#include "ui/state/pane.h"

#include <set>
#include <string>
#include <vector>

namespace glassbox::ui {

inline constexpr float leastZoom = 0.75F;
inline constexpr float mostZoom = 3;

struct Layout {
    std::set<Pane> shown; ///< In the games' tabs.
    // Each is a share of the space that it divides.
    float arraysHeight = 0;
    float codeWidth = 0;
    float sideWidth = 0;
    float tabsHeight = 0;
    float memoryWidth = 0; ///< Beside a user's code.
    float consoleHeight = 0;

    bool operator==(const Layout&) const = default;
};

struct Settings {
    Layout layout;
    bool dark = false;
    float zoom = 1;
    std::size_t monitor = 0;
    std::vector<std::string> recent;

    bool operator==(const Settings&) const = default;

    /// The defaults, changed by whatever in the text makes sense.
    static Settings from(std::string_view text);
    std::string text() const;
};

inline constexpr float leastShare = 0.15F;

} // namespace glassbox::ui
