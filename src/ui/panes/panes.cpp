#include "ui/panes/panes.h"

#include "ui/panels/panel.h"
#include "ui/state/commands.h"
#include "ui/widgets/controls.h"

namespace glassbox::ui {

std::span<const PaneInfo> allPanes() {
    static const PaneInfo panes[] = {
        {Pane::Game, "Game", "G", "The game, as the program holds it at this step.",
         [](const Context& it) { panelOf(it.game.info().id).drawGame(it, spaceLeft()); }},
        {Pane::Arrays, "Arrays", "A",
         "The program's real memory. Click an element for its history, or to change it.",
         [](const Context& it) {
             const Rect space = spaceLeft();
             panelOf(it.game.info().id)
                 .drawArrays(it,
                             Rect::around(space.centre(),
                                          {space.width(), std::min(space.height(), zoomed(220))}));
         }},
        {Pane::Code, "Code", "C",
         "The running source. Click a line to run to it, or its number for a breakpoint.",
         drawCode},
        {Pane::Stack, "Stack", "V", "Every running function, with its variables.", drawStack},
        {Pane::Console, "Console", "O", "What the program has printed, and what was typed into it.",
         drawConsole},
        {Pane::Rolls, "Rolls", "D", "From the seed to each random choice.", drawRolls},
        {Pane::Analysis, "Analysis", "Y", "What perfect play makes of this position.",
         drawAnalysis},
        {Pane::Findings, "Findings", "F", "What checking a student's code found.", drawFindings}};
    return panes;
}

const PaneInfo& infoOf(Pane pane) {
    return allPanes()[static_cast<std::size_t>(pane)];
}

bool appliesTo(Pane pane, const Tab& tab) {
    const games::GameInfo& game = tab.session.game().info();
    switch (pane) {
    case Pane::Rolls: return game.dice.has_value();
    case Pane::Analysis:
        return games::asTicTacToe(game.id) != nullptr && tab.inspection() == nullptr;
    case Pane::Findings: return tab.marking.has_value();
    default: return true;
    }
}

void commandButton(const Context& context, const Rect& box, std::string_view name,
                   const std::string& text) {
    const Command& command = commandNamed(name);
    const Style style =
        !command.isEnabled(context.workbench) ? Style::Off : onIf(command.isOn(context.workbench));
    if (command.icon ? iconButton(box, command.name, *command.icon, style)
                     : buttonAt(box, text, style, Face::Text, command.name)) {
        context.later(command.action);
    }
    tip(command.keys.empty() ? command.name : command.name + "  `" + command.keys[0] + "`");
}

} // namespace glassbox::ui
