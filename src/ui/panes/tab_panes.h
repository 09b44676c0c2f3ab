// All the panes of one tab, with the two that keep text and can have the keyboard.
#pragma once

#include "ui/panes/code_pane.h"
#include "ui/panes/console_pane.h"

namespace glassbox::ui {

class TabPanes {
public:
    void draw(Pane pane, const Context& context);
    /// After drawing: whether one of Events::keys was typed into a pane, and so is no shortcut.
    bool takes(std::string_view key) const { return code_.takes(key) || console_.takes(key); }
    bool isEditing() const { return code_.isEditing(); }

private:
    CodePane code_;
    ConsolePane console_;
};

} // namespace glassbox::ui
