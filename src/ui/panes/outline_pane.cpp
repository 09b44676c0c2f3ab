#include "ui/panes/outline_pane.h"

#include "base/words.h"
#include "ui/shortened.h"
#include "ui/state/note_commands.h"
#include "ui/widgets/command_button.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/touch.h"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <utility>

namespace glassbox::ui {
namespace {

void forgetWhatIsStale(const Context& context) {
    OutlineState& outline = context.panes.outline;
    const std::tuple now{context.session.revision(), context.tab.runs.isPreparing(),
                         context.tab.runs.isBusy()};
    if (std::exchange(outline.workedOutFor, now) != now) {
        outline.warnings.clear();
        outline.hasUnsettledEdit.reset();
    }
}

const std::string& warningAt(const Context& context, std::size_t index) {
    const auto [entry, isNew] = context.panes.outline.warnings.try_emplace(index);
    if (isNew) {
        entry->second = context.session.warningAbout(context.session.lesson().notes[index]);
    }
    return entry->second;
}

/// As many words as fit in two lines.
std::string firstWordsOf(const lesson::Note& note, float width) {
    const std::string all = replaced(trimmed(wholeLetters(note.text, 400)), "\n", " ");
    const float twoLines = writeProse(Face::SmallText, {}, width, 0, "\n");
    std::string words = all;
    for (auto most = static_cast<std::size_t>(width / zoomed(3));
         most > 8 && writeProse(Face::SmallText, {}, width, 0, words) > twoLines; most -= 4) {
        const std::size_t space = all.rfind(' ', most);
        words = wholeLetters(all, space != std::string::npos && space > most / 2 ? space : most);
        words += std::ranges::count(words, '`') % 2 == 1 ? "`…" : "…";
    }
    return words;
}

/// Such as "`int& a` becomes `int a`". Empty for a note with the lesson's own code.
std::string ownCodeOf(const Context& context, const lesson::Note& note) {
    if (!note.bug) {
        return note.changes.empty() ? "" : "It changes the code: " + describe(note.changes) + ".";
    }
    const auto& bugs = context.session.game().info().bugs;
    const auto bug = std::ranges::find(bugs, *note.bug, &games::Bug::id);
    return bug == bugs.end() ? "It has no bug." : "It has a bug: " + bug->title + ".";
}

/// Draws the signs at the right of the row, takes their room off it, and returns what they mean.
std::string drawNoteSigns(const Context& context, std::size_t index, Rect& row) {
    const lesson::Note& note = context.session.lesson().notes[index];
    std::vector<std::string> meanings;
    const auto sign = [&](const char* letter, ImU32 ink, std::string meaning) {
        if (!meaning.empty()) {
            const Rect box =
                Rect::around(row.cutRight(zoomed(20)).centre(), {zoomed(17), zoomed(17)});
            disc(box.centre(), box.width() / 2, ink);
            writeIn(Face::Bold, box.shrunk(zoomed(0.5F)), colours().paper, letter);
            meanings.push_back(std::move(meaning));
        }
    };
    sign("!", colours().bad, warningAt(context, index));
    sign("?", colours().selected, note.ask ? "It asks a question." : "");
    sign("±", colours().written, shortened(ownCodeOf(context, note), 400));
    return joined(meanings, "\n");
}

void drawNoteRow(const Context& context, std::size_t index, const Rect& whole) {
    OutlineState& state = context.panes.outline;
    const bool isShown = context.session.shownNote() == index;
    const bool isChosen = chosenNote(context.tab) == index;
    Rect row{whole.min + ImVec2(0, zoomed(1)), whole.max - ImVec2(0, zoomed(1))};
    const Rect ground = row;
    const Rect grip = row.cutLeft(touchable(28));
    const auto rowHotspot = [&](const char* name, const Rect& box) {
        const Pointer pointer = hotspot(fmt::format("{} {}", name, index + 1), box);
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0)) {
            state.dragged = index;
        }
        if (pointer.clicked && !state.dragged) {
            if (isShown && ImGui::GetIO().MouseClickedLastCount[0] == 2) {
                context.run(CommandId::EditNote);
            } else {
                context.withTab([index](Tab& it) { showNote(it, index); });
            }
        }
        return pointer.hovers && !state.dragged;
    };
    bool hovers = rowHotspot("grip", grip);
    markLastItemDraggable(); // A finger scrolls by the rest of the row.
    hovers = rowHotspot("note", row) || hovers;

    if (isShown || hovers || state.dragged == index) {
        fill(ground, isShown ? colours().selectedTint : colours().well, zoomed(6));
    }
    if (isChosen) {
        outline(ground.shrunk(zoomed(1)), colours().selected, zoomed(6), zoomed(1.5F));
    }
    writeIn(Face::Bold, grip.shrunk(zoomed(3)), isChosen ? colours().selected : colours().muted,
            std::to_string(index + 1));
    row.cutRight(zoomed(4));
    tip(drawNoteSigns(context, index, row));
    const std::string words = firstWordsOf(context.session.lesson().notes[index], row.width());
    const float height = writeProse(Face::SmallText, {}, row.width(), 0, words);
    writeProse(Face::SmallText, ImVec2(row.min.x, row.centre().y - height / 2), row.width(),
               words.empty() ? colours().muted : colours().text,
               words.empty() ? "(no words)" : words);
}

/// A line shows where the note would go. Letting go far to one side leaves it where it was.
void followDraggedNote(const Context& context, const Rect& view, float top, float rowHeight) {
    std::optional<std::size_t>& dragged = context.panes.outline.dragged;
    const std::size_t count = context.session.lesson().notes.size();
    if (!dragged || *dragged >= count || !ImGui::IsMousePosValid()) {
        return dragged.reset();
    }
    const ImVec2 mouse = ImGui::GetMousePos();
    const bool isOver = std::abs(mouse.x - view.centre().x) < view.width();
    const float y = std::clamp(mouse.y, view.min.y, view.max.y - 1);
    const auto to =
        static_cast<std::size_t>(std::clamp((y - top) / rowHeight, 0.0F, real(count - 1)));
    if (!ImGui::IsMouseDown(0)) {
        if (isOver && to != *dragged) {
            context.withTab([from = *dragged, to](Tab& it) { moveNote(it, from, to); });
        }
        return dragged.reset();
    }
    if (isOver && to != *dragged) {
        const float line = top + real(to + (to > *dragged ? 1 : 0)) * rowHeight;
        fill({{view.min.x, line - zoomed(2)}, {view.max.x, line + zoomed(2)}}, colours().selected,
             zoomed(2));
    }
    const float edge = std::min(rowHeight, view.height()) / 2;
    const float past = mouse.y - std::clamp(mouse.y, view.min.y + edge - 1, view.max.y - edge + 1);
    ImGui::SetScrollY(ImGui::GetScrollY() + past * std::min(1.0F, 15 * ImGui::GetIO().DeltaTime));
}

void drawNoteList(const Context& context, const Rect& box) {
    const std::size_t count = context.session.lesson().notes.size();
    const float rowHeight = std::round(zoomed(47));
    ImGui::SetCursorScreenPos(box.min);
    ImGui::SetNextWindowContentSize({0, real(count) * rowHeight});
    ImGui::BeginChild("notes", {std::max(1.0F, box.width()), std::max(1.0F, box.height())});
    const Rect space = spaceLeft();
    const float scroll = ImGui::GetScrollY();
    const auto chosen = chosenNote(context.tab);
    if (const std::pair now{chosen, box.height()};
        std::exchange(context.panes.outline.scrolledFor, now) != now && chosen) {
        const float top = real(*chosen) * rowHeight;
        ImGui::SetScrollY(std::min(top, std::max(scroll, top + rowHeight - box.height())));
    }
    for (auto index = static_cast<std::size_t>(scroll / rowHeight);
         index < count && real(index) * rowHeight < scroll + box.height(); ++index) {
        drawNoteRow(
            context, index,
            Rect::at(space.min + ImVec2(0, real(index) * rowHeight), {space.width(), rowHeight}));
    }
    followDraggedNote(context, Rect::at(box.min, {space.width(), box.height()}), space.min.y,
                      rowHeight);
    if (count == 0) {
        paragraph("Step to a place that you want to talk about, and add a note. It keeps the step "
                  "and the panes that show.",
                  Face::SmallText, colours().muted);
    }
    ImGui::EndChild();
}

struct OutlineButton {
    CommandId command;
    const char* text;
};

/// The buttons share the strip in proportion to their words.
void drawButtonRow(const Context& context, Rect strip, const std::vector<OutlineButton>& buttons) {
    const float gap = zoomed(4);
    float needed = 0;
    for (const OutlineButton& it : buttons) {
        needed += widthOfButton(it.text) + gap;
    }
    const float stretch = (strip.width() + gap) / needed;
    for (const OutlineButton& it : buttons) {
        const float width = (widthOfButton(it.text) + gap) * stretch;
        commandButton(context, strip.cutLeft(width).cutLeft(width - gap), it.command, it.text);
    }
}

/// Under the list: what is wrong with the chosen note, or what becomes of an edit.
void drawOutlineRemark(const Context& context, Rect& space) {
    std::optional<bool>& hasEdit = context.panes.outline.hasUnsettledEdit;
    // Going to a note settles an edit without changing the revision, so a yes is never trusted.
    if (hasEdit.value_or(true)) {
        hasEdit = !context.session.unsettledEdit().empty();
    }
    const auto chosen = chosenNote(context.tab);
    // The bar of a note that shows already says what is wrong with it.
    const std::string warning =
        chosen && !context.session.shownNote() ? shortened(warningAt(context, *chosen), 300) : "";
    const std::string words =
        *hasEdit ? "You changed the code. If that is only for one note, add the note now."
                 : warning;
    if (!words.empty()) {
        const float height = writeProse(Face::SmallText, {}, space.width(), 0, words);
        const Rect box = space.cutBottom(std::min(height + zoomed(6), space.height() / 2));
        ImGui::PushClipRect(box.min, box.max, true);
        writeProse(Face::SmallText, box.min + ImVec2(0, zoomed(3)), box.width(),
                   *hasEdit ? colours().written : colours().bad, words);
        ImGui::PopClipRect();
    }
}

} // namespace

bool drawOutline(const Context& context, Rect& area) {
    const bool isBeside = context.panes.outline.fitsBeside =
        ImGui::GetIO().DisplaySize.x >= zoomed(800);
    if (!outlineShows(context.state)) {
        context.panes.outline.scrolledFor = std::pair(std::nullopt, 0.0F);
        return false;
    }
    using enum CommandId;
    forgetWhatIsStale(context);
    const Rect box = isBeside ? area.cutLeft(zoomed(250)) : area;
    area.cutLeft(isBeside ? zoomed(6) : 0);
    const Sheet sheet("outline", box, true, neverScrolls);
    Rect space = spaceLeft();
    const float height = controlHeight();
    const auto above = [&] { return space.cutTop(height + zoomed(5)).cutTop(height); };
    const auto below = [&] { return space.cutBottom(height + zoomed(4)).cutBottom(height); };

    Rect header = above();
    if (iconButton(header.cutRight(height), "hide the outline", Icon::Close, Style::Quiet)) {
        context.run(Outline);
    }
    header.cutRight(zoomed(4));
    drawButtonRow(context, header, {{LessonSettings, "Lesson…"}, {Undo, "Undo"}, {Redo, "Redo"}});
    if (space.width() > zoomed(520)) { // So wide an outline is seldom tall, so it has one row.
        drawButtonRow(context, below(),
                      {{AddNote, "Add"},
                       {EditNote, "Edit"},
                       {CopyNote, "Copy"},
                       {DeleteNote, "Delete"},
                       {MoveNoteHere, "Move here"},
                       {MoveNoteUp, "Up"},
                       {MoveNoteDown, "Down"}});
    } else {
        drawButtonRow(context, below(),
                      {{MoveNoteHere, "Move here"}, {MoveNoteUp, "Up"}, {MoveNoteDown, "Down"}});
        drawButtonRow(
            context, below(),
            {{AddNote, "Add"}, {EditNote, "Edit"}, {CopyNote, "Copy"}, {DeleteNote, "Delete"}});
    }
    drawOutlineRemark(context, space);
    ImGui::PushID(static_cast<int>(context.tab.id()));
    drawNoteList(context, space);
    ImGui::PopID();
    return !isBeside;
}

} // namespace glassbox::ui
