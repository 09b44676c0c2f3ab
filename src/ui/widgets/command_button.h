// Buttons for the commands of the table, with their keys in their tips.
#pragma once

#include "ui/state/context.h"
#include "ui/widgets/controls.h"

#include <string>

namespace glassbox::ui {

void commandButton(const Context& context, const Rect& box, CommandId id, const std::string& text);
void commandButton(const Context& context, const Rect& box, CommandId id, Icon icon);

} // namespace glassbox::ui
