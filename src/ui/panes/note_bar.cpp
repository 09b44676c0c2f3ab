#include "ui/panes/note_bar.h"

#include "base/words.h"
#include "ui/widgets/command_button.h"
#include "ui/widgets/controls.h"

#include <fmt/core.h>
#include <utility>

namespace glassbox::ui {
namespace {

ImVec2 sizeOfPaging() {
    const float button = std::max(zoomed(38), controlHeight() + zoomed(6));
    return isNarrow() ? ImVec2(button, 2 * controlHeight() + zoomed(22))
                      : ImVec2(2 * button, controlHeight() + zoomed(18));
}

void drawPaging(const Context& context, Rect column) {
    // A finger finds the buttons at the bottom, where they stay however long the note is.
    const auto cut = [&](float height) {
        return look().fitsFingers() ? column.cutBottom(height) : column.cutTop(height);
    };
    Rect next = cut(controlHeight());
    const Rect previous = isNarrow() ? cut(controlHeight()) : next.cutLeft(next.width() / 2);
    commandButton(context, previous.shrunk(1), CommandId::PreviousNote, Icon::Back);
    commandButton(context, next.shrunk(1), CommandId::NextNote, Icon::Forward);
    if (const auto index = context.session.shownNote()) {
        writeIn(Face::SmallText, cut(zoomed(20)), colours().muted,
                fmt::format("{} of {}", *index + 1, context.session.lesson().notes.size()));
    }
}

std::string_view textOfNote(const lesson::Session& session) {
    const auto index = session.shownNote();
    return index ? trimmed(session.lesson().notes[*index].text) : "";
}

/// Begins a window for text that may be too long for its bar. True if other text was there before.
bool beginScrolling(const Rect& box, std::string_view text) {
    const auto shown = static_cast<int>(std::hash<std::string_view>{}(text));
    const bool isNew =
        std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("shown")), shown) != shown;
    ImGui::SetCursorScreenPos(box.min);
    ImGui::BeginChild("text", {std::max(1.0F, box.width()), std::max(1.0F, box.height())});
    return isNew;
}

void drawQuestionAtCursor(const Context& context, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(zoomed(1), zoomed(2));
    const float height = writeQuestion(context, corner, width);
    ImGui::SetCursorScreenPos(corner);
    reserve({1, height});
}

/// Under the note: why it has lost its place, and its question.
void drawBelowNote(const Context& context, const std::string& warning, float leastScale,
                   float mostScale, Rect& area) {
    const bool asks = context.session.question().has_value();
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    const float width = area.width() - 2 * padding.x - ImGui::GetStyle().ScrollbarSize;
    const auto height = [&] {
        const float gap = asks && !warning.empty() ? ImGui::GetStyle().ItemSpacing.y : 0;
        return (warning.empty() ? 0 : writeProse(Face::Text, {}, width, 0, warning)) + gap +
               (asks ? writeQuestion(context, {}, width) + zoomed(4) : 0);
    };
    const float scale = largestScale(leastScale, asks ? mostScale : leastScale, [&] {
        return height() <= ImGui::GetIO().DisplaySize.y * 0.14F;
    });
    const float gap = zoomed(4);
    const Magnifier magnifier(scale);
    const Rect box = area.cutTop(std::min(height() + 2, area.height() * 0.5F));
    area.cutTop(gap);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding.x, 0});
    const Sheet sheet("question", box, false);
    ImGui::PopStyleVar();
    if (!warning.empty()) {
        reserve({1, writeProse(Face::Text, spaceLeft().min, width, colours().bad, warning)});
    }
    if (asks) {
        drawQuestionAtCursor(context, width);
    }
}

} // namespace

const std::string& NoteBar::warningIn(const Context& context) {
    const lesson::Session& session = context.session;
    const auto index = session.shownNote();
    const decltype(warningFor_) now{context.tab.id(), session.revision(), index, &context.trace};
    if (std::exchange(warningFor_, now) != now) {
        context.panes.warningAboutNote =
            index ? session.warningAbout(session.lesson().notes[*index]) : "";
    }
    return context.panes.warningAboutNote;
}

void NoteBar::drawBelow(const Context& context, Rect& area) {
    const auto& open = context.session.question();
    if (!context.session.shownNote() && !open) {
        return;
    }
    const std::string_view note = textOfNote(context.session);
    const std::string& warning = warningIn(context);
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    const ImVec2 paging = sizeOfPaging();
    const float outerWidth = area.width() - 2 * padding.x - paging.x - zoomed(isNarrow() ? 4 : 20);
    const float width = outerWidth - ImGui::GetStyle().ScrollbarSize;
    float height = 0;
    const auto fits = [&] {
        const float gap = ImGui::GetStyle().ItemSpacing.y;
        height = (open ? writeQuestion(context, {}, width) + zoomed(4) + gap : 0) - gap;
        for (const std::string_view text : {note, std::string_view(warning)}) {
            height += text.empty() ? 0 : writeProse(Face::Text, {}, width, 0, text) + gap;
        }
        return height + 2 * padding.y <= area.height() * 0.27F;
    };
    const float scale = largestScale(zoomed(1), zoomed(isNarrow() ? 1 : 1.4F), fits);
    if (scale == zoomed(1)) {
        fits();
    }
    const Rect box =
        area.cutBottom(std::max(std::min(height, area.height() * 0.5F - 2 * padding.y), paging.y) +
                       2 * padding.y + 2);
    area.cutBottom(zoomed(4));

    const Sheet sheet("note", box, true, neverScrolls);
    Sheet::border(colours().selected);
    Rect space = spaceLeft();
    drawPaging(context, space.cutRight(paging.x));
    const Magnifier magnifier(scale);
    // A new note scrolls to its start, and a verdict into view.
    const bool isRevealed = open && open->revealed;
    if (beginScrolling(space.cutLeft(outerWidth),
                       fmt::format("{}{}", note,
                                   open ? open->question.prompt + (isRevealed ? "!" : "") : ""))) {
        ImGui::SetScrollY(isRevealed ? height : 0);
    }
    for (const auto& [text, ink] : {std::pair{note, colours().text}, {warning, colours().bad}}) {
        if (!text.empty()) {
            reserve({1, writeProse(Face::Text, spaceLeft().min, width, ink, text)});
        }
    }
    if (open) {
        drawQuestionAtCursor(context, width);
    }
    ImGui::EndChild();
}

void NoteBar::fitLesson(const Context& context, ImVec2 room, float leastScale, float mostScale) {
    const decltype(fittedFor_) now{
        context.tab.id(), context.session.revision(), room.x, room.y, leastScale, mostScale};
    if (std::exchange(fittedFor_, now) == now && !look().lacksLetters()) {
        return;
    }
    const auto tallest = [&] {
        float height = 0;
        for (const lesson::Note& note : context.session.lesson().notes) {
            height = std::max(height, writeProse(Face::Text, {}, room.x, 0, trimmed(note.text)));
        }
        return height;
    };
    scale_ = largestScale(leastScale, mostScale, [&] { return tallest() <= room.y; });
    const Magnifier magnifier(scale_);
    height_ = tallest();
}

void NoteBar::drawOnSlide(const Context& context, float leastScale, float mostScale, Rect& area) {
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    const ImVec2 paging = sizeOfPaging();
    // Punctuation may cling to the end of a full line.
    const float width = area.width() - 2 * padding.x - paging.x - zoomed(24);
    fitLesson(context, {width, (ImGui::GetIO().DisplaySize.y - 2 * area.min.y) * 0.15F}, leastScale,
              mostScale);
    const Rect box =
        area.cutTop(std::max(std::min(height_, ImGui::GetIO().DisplaySize.y * 0.3F), paging.y) +
                    2 * padding.y + 2);
    area.cutTop(zoomed(4));
    {
        const Sheet sheet("note", box, true, neverScrolls);
        Sheet::border(colours().selected);
        Rect space = spaceLeft();
        drawPaging(context, space.cutRight(paging.x));
        const Magnifier magnifier(scale_);
        const std::string_view note = textOfNote(context.session);
        if (beginScrolling(space, note)) {
            ImGui::SetScrollY(0);
        }
        reserve({1, writeProse(Face::Text, spaceLeft().min, width, colours().text, note)});
        ImGui::EndChild();
    }
    if (const std::string& warning = warningIn(context);
        context.session.question() || !warning.empty()) {
        drawBelowNote(context, warning, leastScale, scale_ * 0.85F, area);
    }
}

} // namespace glassbox::ui
