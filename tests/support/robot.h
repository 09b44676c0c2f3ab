// Uses the interface as a person would, with no display.
#pragma once

#include "ui/shell/workbench.h"

#include <random>

namespace glassbox::test {

class Robot {
public:
    explicit Robot(ui::Start start = {}, ImVec2 size = {1280, 720});

    ui::Workbench& workbench() { return workbench_; }
    const ui::Tab& tab() { return workbench_.tab(); }
    const lesson::Session& session() { return tab().session; }

    void frame();
    /// Runs frames until nothing changes and no job is running.
    void settle();
    void resize(ImVec2 size);

    bool sees(const std::string& target) const { return targets_.contains(target); }
    /// These throw if the target is not on the screen.
    ui::Rect placeOf(const std::string& target) const;
    void hover(const std::string& target);
    void click(const std::string& target);
    void drag(const std::string& target, ImVec2 by);
    /// Keys, with spaces between them.
    void press(std::string_view keys);
    /// Into the text field that has the keyboard.
    void type(const std::string& text);
    void drop(const std::filesystem::path& path);

    /// One random click, key, zoom or resize, in one frame. It never touches a file dialog.
    void fidget(std::mt19937& random);

private:
    void pointAt(ImVec2 point, bool down);

    ui::Host host_;
    ui::Workbench workbench_;
    std::map<std::string, ui::Rect> targets_;
    bool down_ = false;
};

} // namespace glassbox::test
