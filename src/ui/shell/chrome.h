// The frame round the panes. Each takes what it needs off the area.
#pragma once

#include "ui/panes/tab_panes.h"
#include "ui/state/context.h"

namespace glassbox::ui {

void drawMenus(const Context& context, Rect& area);
void drawTabs(const Context& context, Rect& area);
/// The latest message, and why the tab's program could not be built or run.
void drawMessages(const Context& context, Rect& area);

/// Tiles the area with the panes that show, and returns where each one went.
std::map<Pane, Rect> drawPanes(const Context& context, TabPanes& panes, Rect area);

} // namespace glassbox::ui
