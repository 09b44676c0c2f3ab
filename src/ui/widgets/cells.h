// A value in a box, the same in every pane.
#pragma once

#include "ui/state/context.h"
#include "ui/widgets/controls.h"

namespace glassbox::ui {

/// Read has a dot, written a folded corner, and selected a heavy frame.
void drawCellGround(const Rect& box, Glow glow, bool selected, ImU32 plain);
void drawGlowLegend(Rect strip);

/// Clicking it opens the cell's menu.
Pointer valueBox(const Context& context, const std::string& name, const Rect& box,
                 trace::CellId cell, Face face = Face::Code, std::optional<Element> element = {});

/// The cell's history and what-if edits. Call once a frame, after the panes.
void drawCellMenu(const Context& context);

} // namespace glassbox::ui
