// The GLFW window, its OpenGL context and Dear ImGui's two back ends.
#pragma once

#include "app/desktop/desktop_host.h"
#include "ui/geometry.h"

#include <array>

struct GLFWwindow;

namespace glassbox::app {

class GlWindow final : public DesktopHost {
public:
    /// Throws BadInput if there is no display or no OpenGL 3. A hidden one has exactly that size.
    GlWindow(int width, int height, bool visible, const UserFolders& folders);
    GlWindow(const GlWindow&) = delete;
    ~GlWindow() override;

    /// Where the user's keys, dropped files and wish to close go. Dear ImGui must have a context.
    void connect(ui::Events& events);
    void disconnect();

    /// Sleeps until something happens, or for at most that long. True if a frame is called for.
    bool wait(std::optional<double> seconds);
    bool isMinimised() const;
    void beginFrame(bool fontsChanged);
    /// Draws Dear ImGui's frame, without showing it yet.
    void render();
    /// The part of what was rendered, as a PNG file's bytes.
    std::string capture(const ui::Rect& area) const;
    void show();
    float monitorScale() const;

    void wake() override;
    std::vector<std::string> monitors() const override;
    void setFullScreen(std::optional<std::size_t> monitor) override;
    void setTitle(const std::string& title) override;

private:
    GLFWwindow* window_ = nullptr;
    ui::Events* events_ = nullptr;
    std::array<int, 4> windowed_{}; ///< Its place and size before it went full screen.
    std::string title_;
    int heldKey_ = 0; ///< The key that a typed character comes from.
};

} // namespace glassbox::app
