#include "picture/values.h"

#include "picture/rows.h"

#include <algorithm>

namespace glassbox::picture {
namespace {

using trace::Kind;
using State = trace::Target::State;

constexpr int pointerWidth = 6 * pitch;
constexpr int leastCellWidth = 5 * pitch;
constexpr int leastTextRoom = 14 * pitch;
constexpr Id mostFieldsInARecord = 5;

Part cellFor(const Pen& pen, Place place) {
    return {.form = Form::Cell,
            .place = place,
            .use = pen.isStale() ? Use::None
                   : pen.isNew   ? Use::Written
                                 : pen.scene.useOf(place.cell),
            .isGone = pen.isStale(),
            .isFaulty = !pen.scene.faultOf(place).empty()};
}

Shape drawPointer(const Pen& pen, Place place, int width) {
    const trace::Trace& trace = pen.trace();
    const trace::Target target = targetOf(trace, trace.valueAt(place.cell, pen.step), pen.step);
    Part part = cellFor(pen, place);
    part.font = Font::Tiny;
    part.ink = Ink::Muted;
    if (target.state == State::NoValue) {
        part.text = "?";
        part.font = Font::Value;
    } else if (pen.scene.moment.secrets.hidesCell(place.cell)) {
        part.text = trace::secretMark;
    } else if (target.state == State::Null) {
        part.text = "null";
    } else if (target.state == State::Unknown) {
        part.text = "address";
    } else if (pen.isStale()) {
        part.text = "…";
    } else if (target.state == State::Outside ||
               (target.state == State::Dangling &&
                !isBlock(trace.storageOf(trace.ownerOf(target.place.cell))))) {
        part.text = target.state == State::Outside ? "outside" : "dangling";
        part.ink = Ink::Bad;
    } else {
        part.target = target;
    }
    const int needed = snapped(pen.canvas.widthOf(part.font, part.text) + pitch);
    part.box = {0, 0, std::max({width, pointerWidth, needed}), lineHeight};
    return pen.canvas.add(std::move(part));
}

/// Breaks a long string into a few lines, and cuts it where they end.
void wrapText(const Pen& pen, Part& part) {
    constexpr int mostLines = 4;
    constexpr int textHeight = 16;
    constexpr std::string_view cut = "…";
    const int room = std::max(pen.room, leastTextRoom) / pitch * pitch;
    const std::string whole = std::move(part.text);
    std::string_view rest = std::string_view(whole).substr(0, 1000);
    part.text.clear();
    part.font = Font::Value;
    int lines = 0;
    while (!rest.empty()) {
        std::string line = pen.canvas.fitted(part.font, rest, room - 2 * pitch);
        if (++lines == (pen.depth == 0 ? mostLines : 1) || line == rest || line == cut) {
            part.text += line;
            break;
        }
        line.resize(line.size() - cut.size());
        part.text += line + '\n';
        rest.remove_prefix(line.size());
    }
    part.box = {0, 0, room, snapped(lines * textHeight + pitch)};
}

/// A string that the program indexes is open unless the user closes it, and any other is closed.
bool isOpen(const Pen& pen, Place text) {
    const Scene& scene = pen.scene;
    if (!pen.trace().valueAt(text.cell, pen.step) || scene.moment.secrets.hidesCell(text.cell)) {
        return false;
    }
    if (const int level = scene.folds.levelOf({Fold::Of::Letters, text.cell}); level != 0) {
        return level > 0;
    }
    if (scene.miss && scene.miss->array == text) {
        return true;
    }
    if (pen.depth == 0 || !pen.survey.isIndexed(text.cell)) {
        return pen.survey.isIndexed(text.cell);
    }
    // Among many strings, only the one that is being indexed now.
    return std::ranges::count(scene.marks, text, &trace::Mark::array) > 0 ||
           std::ranges::any_of(scene.touches, [&](const trace::Touch& it) {
               return it.cell == text.cell && it.letter != none;
           });
}

Shape drawText(const Pen& pen, Place text) {
    Shape whole = drawCell(pen, text);
    if (isOpen(pen, text)) {
        pen.canvas.put(whole, drawLetters(pen, text), 0, whole.height + pitch);
    }
    return whole;
}

Part holderOf(const Pen& pen, Place place, Form form) {
    return {.form = form,
            .ink = Ink::Muted,
            .place = place,
            .isGone = pen.isStale(),
            .isFaulty = !pen.scene.faultOf(place).empty()};
}

/// A row gets an outline only if an arrow needs one to end at.
Shape enclosedRow(const Pen& pen, const Shape& shape, Place place) {
    const bool isAimedAt = pen.survey.isAimedAt(place);
    return pen.canvas.enclose(shape, holderOf(pen, place, isAimedAt ? Form::Card : Form::Region),
                              isAimedAt ? pitch : 0);
}

void addFields(const Pen& pen, Flow& flow, Place place) {
    const trace::Type& type = pen.typeOf(place);
    std::string_view base;
    for (Id i = 0; i < type.fields.size(); ++i) {
        const trace::Field& field = type.fields[i];
        if (field.base != base) {
            base = field.base;
            flow.endLine();
            flow.add(pen.canvas.label(base.empty() ? "its own" : "from " + field.base, Font::Note,
                                      Ink::Muted));
            flow.endLine();
        }
        addNamed(pen, flow, {.text = field.name, .font = Font::Value},
                 partOf(pen.trace(), place, i));
    }
}

/// Each name is over its cell, as a book draws a node.
Shape drawRecord(const Pen& pen, Place place) {
    Shape whole = pen.canvas.blank();
    for (Id i = 0; i < partCount(pen.trace(), place); ++i) {
        const Shape name =
            pen.canvas.label(pen.typeOf(place).fields[i].name, Font::Tiny, Ink::Muted, tinyHeight);
        const int textWidth = name.width == 0 ? 0 : pen.canvas.parts.back().box.width;
        const Place field = partOf(pen.trace(), place, i);
        Shape cell = drawCell(pen, field);
        cell.width = pen.canvas.parts.back().box.width =
            std::max(cell.width, snapped(textWidth + 3));
        const int x = whole.width;
        pen.canvas.move(name, (cell.width - textWidth) / 2, 0);
        pen.canvas.put(whole, name, x, 0);
        pen.canvas.put(whole, cell, x, tinyHeight);
    }
    whole.axis = tinyHeight + lineHeight / 2;
    return whole;
}

Shape drawName(const Pen& pen, const Name& name, int height) {
    Shape shape = pen.canvas.label(name.text, name.font, Ink::Text, height);
    shape.width = std::max(shape.width, name.width);
    return shape;
}

void addNote(const Pen& pen, Flow& flow, const Name& name, int height) {
    flow.add(pen.canvas.label(pen.canvas.fitted(Font::Note, name.note, pen.room), Font::Note,
                              name.noteInk, height));
}

/// What follows a simple value: a string's button, and a note. Each is left out if it would not
/// leave `kept` of the line free.
void addExtras(const Pen& pen, Flow& flow, const Name& name, Place place, int kept) {
    const bool isVariable = pen.depth == 0 && name.font == Font::Name;
    if (pen.typeOf(place).kind == Kind::Text && isVariable && flow.roomLeft() >= kept + 5 * pitch) {
        const Press press{{Fold::Of::Letters, place.cell}, isOpen(pen, place) ? -1 : 1};
        flow.add(pen.canvas.button("[ ]", press));
    }
    if (flow.roomLeft() >= kept + pen.canvas.widthOf(Font::Note, name.note)) {
        addNote(pen, flow, name, lineHeight);
    }
}

Shape drawSimple(const Pen& pen, const Name& name, Place place) {
    const bool isText = pen.typeOf(place).kind == Kind::Text;
    // Words keep out of the way of an arrow, which comes or goes on the right.
    const bool hasArrow = pen.survey.hasPointers(place.type) || pen.survey.isAimedAt(place);
    Flow flow(pen.canvas, std::max(pen.room, name.width + pointerWidth + pitch));
    flow.add(drawName(pen, name, lineHeight));
    if (hasArrow) {
        addExtras(pen, flow, name, place,
                  isText ? leastTextRoom + pitch : pointerWidth + 2 * pitch);
    }
    const int room = flow.roomLeft() >= leastTextRoom ? flow.roomLeft() : pen.room;
    flow.add(drawCell(pen.narrowed(pen.room - room), place, 0, name.font));
    if (std::ranges::count(pen.scene.passed, place) > 0) {
        flow.add(drawSlot(pen, place, leastCellWidth), 0);
    }
    if (const std::string_view fault = pen.scene.faultOf(place); !fault.empty()) {
        if (hasArrow) {
            flow.endLine();
        }
        // On a line of its own, a bare word would look like another variable.
        const std::string words = (hasArrow ? "↑ " : "") + std::string(fault);
        flow.add(pen.canvas.label(words, Font::Note, Ink::Bad, lineHeight));
    } else if (!hasArrow) {
        addExtras(pen, flow, name, place, 0);
    }
    if (isText && isOpen(pen, place)) {
        flow.endLine(pitch);
        flow.add(drawLetters(pen, place));
    }
    return flow.finish();
}

Shape drawStruct(const Pen& outer, const Name& name, Place place) {
    const Pen pen = outer.narrowed(2 * pitch);
    Flow flow(pen.canvas, pen.room);
    flow.add(drawName(pen, name, noteHeight));
    addNote(pen, flow, name, noteHeight);
    flow.add(pen.canvas.label(std::string(pen.scene.faultOf(place)), Font::Note, Ink::Bad));
    flow.endLine();
    addFields(pen, flow, place);
    return pen.canvas.enclose(flow.finish(), holderOf(pen, place, Form::Card), pitch);
}

/// The name is on the left if the items fit beside it, and otherwise above.
Shape drawNamedRow(const Pen& outer, const Name& name, Place place) {
    const Pen pen = outer.narrowed(outer.survey.isAimedAt(place) ? 2 * pitch : 0);
    Canvas& canvas = pen.canvas;
    const bool isArray = pen.typeOf(place).kind == Kind::Array;
    const std::string fault(pen.scene.faultOf(place));
    if (isArray && name.note.empty() && fault.empty()) {
        Flow flow(canvas, pen.room);
        flow.add(drawName(pen, name, lineHeight));
        const int taken = pen.room - flow.roomLeft();
        flow.add(drawItems(pen.narrowed(taken), place));
        const Shape beside = flow.finish();
        if (!beside.isWrapped || taken <= 4 * pitch) {
            return enclosedRow(pen, beside, place);
        }
        canvas.discard(beside);
    }
    Flow flow(canvas, pen.room);
    flow.add(drawName(pen, name, noteHeight));
    if (!isArray) {
        flow.add(drawSize(pen, place));
    }
    if (name.noteInk != Ink::Muted || canvas.widthOf(Font::Note, name.note) <= flow.roomLeft()) {
        addNote(pen, flow, name, noteHeight);
    }
    flow.add(canvas.label(fault, Font::Note, Ink::Bad));
    flow.endLine();
    flow.add(drawItems(pen, place));
    return enclosedRow(pen, flow.finish(), place);
}

} // namespace

bool isSimple(const trace::Type& type) {
    return type.kind != Kind::Array && type.kind != Kind::Struct && type.kind != Kind::Container;
}

std::string textOf(const Pen& pen, CellId cell) {
    return pen.scene.moment.showCell(cell, pen.step);
}

Shape drawCell(const Pen& pen, Place place, int width, Font font) {
    const Kind kind = pen.typeOf(place).kind;
    if (kind == Kind::Pointer) {
        return drawPointer(pen, place, width);
    }
    Part part = cellFor(pen, place);
    part.text = textOf(pen, place.cell);
    part.font = font;
    part.ink = part.text == "?" || pen.isStale() ? Ink::Muted : Ink::Text;
    if (width > 0) {
        part.text = pen.canvas.fitted(font, part.text, width);
    } else {
        width = std::max(leastCellWidth, snapped(pen.canvas.widthOf(font, part.text) + 10));
    }
    part.box = {0, 0, width, lineHeight};
    if ((kind == Kind::Text || kind == Kind::List) && width > std::max(pen.room, leastTextRoom)) {
        wrapText(pen, part);
    }
    return pen.canvas.add(std::move(part));
}

Shape drawSlot(const Pen& pen, Place after, int width, Ink ink) {
    return pen.canvas.add({.form = Form::Slot,
                           .box = {0, 0, width, lineHeight},
                           .ink = ink,
                           .place = after,
                           .isFaulty = ink == Ink::Bad});
}

Shape drawFields(const Pen& pen, Place place) {
    const auto& fields = pen.typeOf(place).fields;
    const auto isPlain = [&](Id i) {
        const Place field = partOf(pen.trace(), place, i);
        return fields[i].base.empty() && isSimple(pen.typeOf(field)) &&
               (pen.typeOf(field).kind != Kind::Text || !isOpen(pen, field));
    };
    bool isRecord = fields.size() <= mostFieldsInARecord;
    for (Id i = 0; isRecord && i < fields.size(); ++i) {
        isRecord = isPlain(i);
    }
    if (isRecord) {
        const Shape record = drawRecord(pen, place);
        if (record.width <= std::max(pen.room, 26 * pitch)) {
            return record;
        }
        pen.canvas.discard(record);
    }
    Flow flow(pen.canvas, pen.room);
    addFields(pen, flow, place);
    return flow.finish();
}

Shape drawValue(const Pen& pen, Place place) {
    switch (pen.typeOf(place).kind) {
    case Kind::Struct:
        return pen.canvas.enclose(drawFields(pen.narrowed(2 * pitch), place),
                                  holderOf(pen, place, Form::Card), pitch);
    case Kind::Array: return enclosedRow(pen, drawItems(pen, place), place);
    case Kind::Container: {
        Flow flow(pen.canvas, pen.room);
        flow.add(drawItems(pen, place));
        flow.add(drawSize(pen, place, lineHeight));
        return enclosedRow(pen, flow.finish(), place);
    }
    case Kind::Text: return drawText(pen, place);
    default: return drawCell(pen, place);
    }
}

std::string unsaidFault(const Pen& pen, const Shape& shape) {
    std::string_view word;
    if (pen.scene.hasFaults()) {
        const auto parts = pen.canvas.partsOf(shape);
        const auto faulty = std::ranges::find_if(parts, &Part::isFaulty);
        word = faulty == parts.end() ? "" : pen.scene.faultOf(faulty->place);
        word = std::ranges::count(parts, word, &Part::text) > 0 ? "" : word;
    }
    return std::string(word);
}

void addNamed(const Pen& pen, Flow& flow, const Name& name, Place place) {
    const trace::Type& type = pen.typeOf(place);
    if (!isSimple(type)) {
        const bool hasOutline = type.kind == Kind::Struct || pen.survey.isAimedAt(place);
        flow.endLine(hasOutline || type.kind == Kind::Container ? pitch : 0);
        flow.add(type.kind == Kind::Struct ? drawStruct(pen, name, place)
                                           : drawNamedRow(pen, name, place));
        return flow.endLine(pitch);
    }
    const bool isAimedAt = pen.survey.isAimedAt(place);
    // Only two heads fit on a cell's side, so any others come from below.
    const int below = isAimedAt && pen.survey.isCrowded(place.cell) ? arrowRoom + pitch : 0;
    const bool standsAlone = type.kind == Kind::Pointer || type.kind == Kind::Text;
    if (standsAlone) {
        flow.endLine();
    }
    Shape shape = drawSimple(pen, name, place);
    shape.height += below;
    flow.add(shape, 2 * pitch);
    if (standsAlone || isAimedAt) {
        flow.endLine();
    }
}

} // namespace glassbox::picture
