// The lesson's note, and any question, large enough for the back of a hall.
#include "base/words.h"
#include "ui/panes/panes.h"
#include "ui/widgets/command_button.h"
#include "ui/widgets/controls.h"

#include <fmt/core.h>

namespace glassbox::ui {
namespace {

std::string verdictOf(const lesson::OpenQuestion& open, const lesson::Score& score) {
    const std::string answer = "`" + open.question.choices[open.question.answer] + "`";
    const std::string tally = fmt::format(" ({} of {} right.)", score.right, score.asked);
    if (!open.reply) {
        return "It is " + answer + ".";
    }
    return open.reply == open.question.answer
               ? "Right: " + answer + "." + tally
               : "No, it is " + answer + ". This is the step that shows why." + tally;
}

void drawChoices(const Context& context, const lesson::OpenQuestion& open, Face face) {
    for (std::size_t i = 0; i < open.question.choices.size(); ++i) {
        const std::string text = fmt::format("{})  {}", i + 1, open.question.choices[i]);
        if ((i == 0 ? button : nextButton)(text, Style::Plain, face,
                                           fmt::format("answer {}", i + 1))) {
            context.later([i](AppState& it) { it.tab().answer(i); });
        }
    }
}

void drawPaging(const Context& context, Rect column) {
    Rect buttons = column.cutTop(controlHeight());
    commandButton(context, buttons.cutLeft(buttons.width() / 2).shrunk(1), CommandId::PreviousNote,
                  Icon::Back);
    commandButton(context, buttons.shrunk(1), CommandId::NextNote, Icon::Forward);
    if (const auto index = context.session.shownNote()) {
        writeIn(Face::SmallText, column.cutTop(zoomed(20)), colours().muted,
                fmt::format("{} of {}", *index + 1, context.session.lesson().notes.size()));
    }
}

} // namespace

void drawNote(const Context& context, Rect& area) {
    const auto index = context.session.shownNote();
    const auto& open = context.session.question();
    if (!index && !open) {
        return;
    }
    const bool asking = context.session.hidesFuture();
    const std::string note(index ? trimmed(context.session.lesson().notes[*index].text) : "");
    const std::string extra = !open    ? ""
                              : asking ? open->question.prompt
                                       : verdictOf(*open, context.session.score());
    // A note that asks the question itself needs no prompt.
    const bool prompts = open && !(asking && note.ends_with('?'));

    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    const float paging = zoomed(76);
    const float width = area.width() - 2 * padding.x - paging - zoomed(20);
    const auto heightIn = [&](Face face) {
        const float gap = ImGui::GetStyle().ItemSpacing.y;
        return (note.empty() ? 0 : writeProse(face, {}, width, 0, note) + gap) +
               (prompts ? writeProse(face, {}, width, 0, extra) + gap : 0) +
               (asking ? std::max(controlHeight(), look().font(face).size + zoomed(8)) + gap : 0) -
               gap + 2 * padding.y;
    };
    const Face face =
        heightIn(Face::LargeText) <= area.height() * 0.27F ? Face::LargeText : Face::Text;
    const Rect box =
        area.cutBottom(std::min(std::max(heightIn(face), zoomed(60)) + 2, area.height() * 0.5F));
    area.cutBottom(zoomed(4));

    const Sheet sheet("note", box, true,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    Sheet::border(colours().selected);
    Rect space = spaceLeft();
    drawPaging(context, space.cutRight(paging));
    ImGui::SetCursorScreenPos(space.min);
    ImGui::BeginChild("text", {std::max(1.0F, width), space.height()});
    if (!note.empty()) {
        paragraph(note, face);
    }
    if (prompts) {
        paragraph(extra, face,
                  asking || !open->reply                 ? colours().selected
                  : open->reply == open->question.answer ? colours().good
                                                         : colours().bad);
    }
    if (asking) {
        drawChoices(context, *open, face == Face::LargeText ? Face::LargeCode : Face::Code);
    }
    ImGui::EndChild();
}

} // namespace glassbox::ui
