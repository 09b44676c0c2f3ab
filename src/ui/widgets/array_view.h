// One of the game's watched variables as a row or a grid of cells, with what the move changed.
#pragma once

#include "ui/widgets/cells.h"

namespace glassbox::ui {

struct ArrayStyle {
    int columns = 1;
    int group = 0;                               ///< A gap after every so many cells of a row.
    std::function<std::string(trace::Id)> above; ///< By default, the subscript.
    std::function<std::string(trace::Id)> below;
    bool grows = false; ///< Its cells grow with a tall box, for the back of a hall.
};

/// Fits the array and its title into the box.
void arrayView(const Context& context, Rect box, std::size_t watch, const std::string& title,
               const ArrayStyle& style = {});

} // namespace glassbox::ui
