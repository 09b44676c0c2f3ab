// Draws Dear ImGui's frames on the page's canvas, with WebGL 2. One unit is one pixel of the
// screen.
#pragma once

#include "ui/geometry.h"

#include <chrono>
#include <string>

namespace glassbox::app {

class Canvas {
public:
    /// After Dear ImGui's context is made. The page has already found that it has WebGL 2.
    Canvas();

    void resize(ImVec2 pixels);
    void beginFrame(bool fontsChanged);
    /// A frame that is the same as the last is left out, since drawing is slow with no graphics
    /// card.
    void render();
    /// WebGL's picture can be read only in the frame that drew it.
    void renderForReading();
    /// After the browser has taken WebGL away for a while, as phones do.
    void restore();

private:
    std::string shown_; ///< What the canvas was last drawn from.
    std::chrono::steady_clock::time_point lastFrame_ = std::chrono::steady_clock::now();
};

} // namespace glassbox::app
