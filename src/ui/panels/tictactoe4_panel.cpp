#include "ui/panels/board.h"
#include "ui/panels/panel.h"
#include "ui/widgets/array_view.h"

namespace glassbox::ui {
namespace {

void drawEncoding(Rect strip) {
    const bool fits = strip.width() > zoomed(160);
    const Face face = fits ? Face::Code : Face::SmallCode;
    for (const auto& [text, ink] :
         {std::pair{"0 empty", colours().muted}, {"-1 O", colours().o}, {"1 X", colours().x}}) {
        writeIn(face, strip.cutRight(measure(face, text).x + zoomed(fits ? 16 : 8)), ink, text);
    }
}

void drawPointsArray(const Context& context, Rect area) {
    drawArithmetic(context,
                   area.cutBottom(zoomed(area.height() > zoomed(isSmall() ? 110 : 150) ? 34 : 20)));
    // Beside the array where there is room, and else over it.
    if (area.width() > zoomed(760)) {
        const Rect beside = area.cutLeft(zoomed(112));
        write(Face::Code, beside.min, colours().text, "curr_player");
        arrayView(context,
                  Rect::at(beside.min + ImVec2(0, zoomed(36)),
                           {zoomed(60), std::min(zoomed(70), beside.height() - zoomed(36))}),
                  1, "");
        drawEncoding(Rect(area).cutTop(zoomed(20)));
        return arrayView(context, area, 0, "points[16]",
                         {.columns = 16, .group = 4, .grows = true});
    }
    Rect top = area.cutTop(zoomed(26));
    writeIn(Face::Code, top.cutLeft(measure(Face::Code, "curr_player").x), colours().text,
            "curr_player");
    top.cutLeft(zoomed(6));
    valueBox(context, "curr_player", top.cutLeft(zoomed(36)), context.cellOf({1, 0}));
    drawEncoding(top);
    arrayView(context, area, 0, area.height() > zoomed(76) ? "points[16]" : "", {16, 4});
}

} // namespace

const Panel ticTacToe4Panel{drawBoard,
                            drawPointsArray,
                            {{280, 270, 1}, {420, 190, 0.95F}, {240, 200, 0.75F}},
                            {{780, 120, 1}, {560, 130, 0.95F}, {480, 112, 0.8F}}};

} // namespace glassbox::ui
