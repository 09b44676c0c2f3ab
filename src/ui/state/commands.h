// The one table from keys to commands, which also feeds the menus, the buttons and the help.
#pragma once

#include "ui/state/context.h"
#include "ui/widgets/paint.h"

namespace glassbox::ui {

struct Command {
    using Test = std::function<bool(const Workbench&)>;

    std::string menu; ///< Empty if it is in none. A leading "-" puts a line above it.
    std::string name;
    std::vector<std::string> keys;
    Action action;
    Test enabled;
    Test on;
    std::optional<Icon> icon;

    bool isEnabled(const Workbench& workbench) const { return !enabled || enabled(workbench); }
    bool isOn(const Workbench& workbench) const { return on && on(workbench); }
};

const std::vector<Command>& allCommands();
const Command& commandNamed(std::string_view name);
/// Null if the key does nothing.
const Command* commandForKey(std::string_view key);

} // namespace glassbox::ui
