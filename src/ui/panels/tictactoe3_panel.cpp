#include "ui/panels/board.h"
#include "ui/panels/panel.h"
#include "ui/widgets/array_view.h"
#include "ui/workbench.h"

#include <fmt/core.h>

namespace glassbox::ui {
namespace {

void drawModesAndBoard(const Context& context, Rect area) {
    using games::Computer;
    const std::pair<Computer, std::string> modes[] = {{Computer::None, "Two players"},
                                                      {Computer::Second, "You start"},
                                                      {Computer::First, "Computer starts"}};
    if (context.tab.inspection() == nullptr && area.height() > zoomed(200)) {
        const Rect top = area.cutTop(controlHeight() + zoomed(6));
        const Rect strip =
            Rect::around(top.centre(), {std::min(top.width(), zoomed(440)), top.height()});
        for (int i = 0; i < 3; ++i) {
            games::Setup setup = context.session.lesson().setup;
            const bool chosen = std::exchange(setup.computer, modes[i].first) == modes[i].first;
            if (buttonAt(strip.cell(i, 0, 3, 1).shrunk(zoomed(2)), modes[i].second, onIf(chosen),
                         strip.width() < zoomed(400) ? Face::SmallText : Face::Text) &&
                !chosen) {
                context.later([setup](Workbench& it) { it.restart(setup); });
            }
            tip(i == 0
                    ? "Mode 1: two people take turns."
                    : "Against the assignment's own computer player, which is O and never loses.");
        }
    }
    drawBoard(context, area);
}

void drawChars(const Context& context, Rect area) {
    const games::Watch& board = context.game.info().watches[0];
    drawArithmetic(context, area.cutBottom(zoomed(area.height() > zoomed(170) ? 34 : 20)));
    Rect grid = area.cutLeft(
        std::clamp(area.height() * 1.1F, zoomed(138), std::max(zoomed(138), area.width() * 0.3F)));
    grid.cutRight(zoomed(14));
    arrayView(context, grid, 0, "tictactoe[3][3]", {3});
    const bool narrow = area.width() < zoomed(480);
    arrayView(context, area, 0,
              narrow ? "in memory, with codes"
                     : "the same nine chars as they lie in memory, with their codes",
              {9, 3,
               [&](trace::Id cell) {
                   return narrow ? std::to_string(cell)
                                 : board.nameOf(cell).substr(board.name.size());
               },
               [&](trace::Id cell) {
                   const auto code = board.read(context.moment, cell);
                   return code ? std::to_string(*code) : "";
               }});
}

} // namespace

const Panel ticTacToe3Panel{drawModesAndBoard, drawChars};

} // namespace glassbox::ui
