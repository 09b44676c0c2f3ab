#include "ui/widgets/array_view.h"

#include <algorithm>

namespace glassbox::ui {

void arrayView(const Context& context, Rect box, std::size_t watchIndex, const std::string& title,
               const ArrayStyle& style) {
    const games::Watch& watch = context.game.info().watches[watchIndex];
    const int rows = static_cast<int>(watch.size()) / style.columns;
    if (!title.empty()) {
        Rect strip = box.cutTop(zoomed(20));
        writeIn(Face::Code, strip.cutLeft(measure(Face::Code, title).x), colours().text, title);
    }
    const float gap = style.group == 0 ? 0 : std::min(zoomed(10), box.width() * 0.012F);
    const float gaps = style.group == 0 ? 0 : real(style.columns / style.group - 1);
    const float widest = std::max(zoomed(84), style.grows ? box.height() - zoomed(40) : 0);
    const float width = std::min((box.width() - gap * gaps) / real(style.columns), widest);
    const bool isRoomy = width > zoomed(96);
    const float captions = zoomed(rows > 1 ? 0 : isRoomy ? 20 : 16);
    const Face captionFace = isRoomy ? Face::Code : Face::SmallCode;

    for (trace::Id index = 0; index < watch.size(); ++index) {
        const int column = static_cast<int>(index) % style.columns;
        const int groupsBefore = style.group == 0 ? 0 : column / style.group;
        const float height =
            std::min(box.height() / real(rows),
                     std::max(width * 0.9F + zoomed(6), touchable(0)) + 2 * captions);
        Rect slot =
            Rect::at(box.min + ImVec2(width * real(column) + gap * real(groupsBefore),
                                      height * real(static_cast<int>(index) / style.columns)),
                     {width, height});
        const Rect top = slot.cutTop(watch.size() > 1 ? captions : 0);
        const Rect bottom = slot.cutBottom(captions);
        const Element element{watchIndex, index};
        const trace::CellId cell = context.cellOf(element);
        const bool large = slot.height() > zoomed(38) && width > zoomed(46);

        valueBox(context, watch.nameOf(index) + (rows > 1 ? " in the grid" : ""),
                 slot.shrunk(zoomed(1.5F)), cell,
                 large                ? Face::LargeCode
                 : width > zoomed(28) ? Face::Code
                                      : Face::SmallCode,
                 element);
        if (watch.size() > 1 && rows == 1) {
            writeIn(captionFace, top,
                    context.panes.hovered == element ? colours().selected : colours().muted,
                    style.above ? style.above(index) : std::to_string(index));
        }
        if (const auto former = rows == 1 ? context.formerValue(cell) : std::nullopt) {
            const std::string change = *former + "→" + context.moment.showCell(cell);
            const float needed = std::max(width, measure(captionFace, change).x * 0.85F);
            Rect place = Rect::around(bottom.centre(), {needed, bottom.height()});
            place =
                Rect::at({std::max(place.min.x, box.min.x - zoomed(4)), place.min.y}, place.size());
            fill(place, colours().paper);
            writeIn(captionFace, place, colours().written, change);
        } else if (style.below) {
            writeIn(captionFace, bottom, colours().muted, style.below(index));
        }
    }
}

} // namespace glassbox::ui
