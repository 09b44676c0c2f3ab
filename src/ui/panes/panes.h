// The panes that serve every game. Each draws into the current window, from its cursor on.
#pragma once

#include "ui/state/context.h"

namespace glassbox::ui {

void drawCode(const Context& context);
void drawStack(const Context& context);
void drawConsole(const Context& context);
void drawRolls(const Context& context);
void drawChance(const Context& context);
void drawAnalysis(const Context& context);
void drawGameTree(const Context& context, const solver::Position& root);
void drawFindings(const Context& context);

struct PaneInfo {
    Pane pane;
    const char* title;
    const char* key; ///< Gives it the whole window.
    const char* help;
    void (*draw)(const Context&);
};

std::span<const PaneInfo> allPanes();
const PaneInfo& infoOf(Pane pane);
/// Whether the pane has anything to say in this tab.
bool appliesTo(Pane pane, const Tab& tab);

/// The strips under the panes. Each takes what it needs off the bottom of the area.
void drawTimeline(const Context& context, Rect& area);
void drawStepper(const Context& context, Rect& area);
void drawNote(const Context& context, Rect& area);

/// A button for a command of the table, with its key in the tip.
void commandButton(const Context& context, const Rect& box, std::string_view command,
                   const std::string& text);

} // namespace glassbox::ui
