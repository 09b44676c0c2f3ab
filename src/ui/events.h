// The keys and dropped files that a host hands to the interface.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace glassbox::ui {

/// A key or a typed letter, never both.
struct Keystroke {
    std::string key;    ///< Such as "Ctrl+V", "Shift+Tab" or "Backspace".
    std::string letter; ///< In UTF-8.
};

/// What has happened since the last frame, beside what Dear ImGui is told.
struct Events {
    std::vector<std::string> keys; ///< Such as "Ctrl+S", "PageDown" or "N".
    std::vector<std::filesystem::path> dropped;
    bool closing = false;
    std::vector<Keystroke> keystrokes; ///< For an editor, which needs keys and letters in order.
};

} // namespace glassbox::ui
