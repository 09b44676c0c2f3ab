// What the interface needs from a real window, so that it can also run with none.
#pragma once

#include "ui/geometry.h"

#include <array>
#include <filesystem>
#include <optional>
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

class Host {
public:
    virtual ~Host() = default;

    /// Asks for a frame. Safe on any thread.
    virtual void wake() {}
    virtual std::vector<std::string> monitors() const { return {}; }
    virtual void setFullScreen(std::optional<std::size_t>) {}
    virtual void setTitle(const std::string&) {}
};

} // namespace glassbox::ui
