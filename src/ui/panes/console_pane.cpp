#include "ui/panes/panes.h"
#include "ui/widgets/controls.h"

namespace glassbox::ui {
namespace {

/// Where typing begins in the line from `begin` to `end`; or `end`.
std::size_t typedFrom(const trace::Trace& trace, std::size_t begin, std::size_t end) {
    const auto offsetOf = [&](trace::StepId step) {
        return std::size_t{trace.find(step, trace::Action::Typed)->cell};
    };
    const auto input = std::ranges::lower_bound(trace.inputs(), begin, {}, offsetOf);
    return input == trace.inputs().end() ? end : std::min(end, offsetOf(*input));
}

void drawText(const Context& context, bool follow) {
    const auto text = std::string_view(context.trace.recording().console)
                          .substr(0, context.trace.step(context.moment.step).consoleEnd);
    std::vector<std::size_t> starts{std::min(context.moment.secrets.consoleFrom, text.size())};
    for (std::size_t end = text.find('\n', starts[0]); end != std::string_view::npos;
         end = text.find('\n', end + 1)) {
        starts.push_back(end + 1);
    }
    const Face face = spaceLeft().width() > zoomed(460) ? Face::Code : Face::SmallCode;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(starts.size()), look().font(face).size);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const std::size_t end = std::min(text.find('\n', starts[i]), text.size());
            const std::size_t typed = typedFrom(context.trace, starts[i], end);
            const auto printed = text.substr(starts[i], typed - starts[i]);
            const auto input = text.substr(typed, end - typed);
            Rect row = reserve(measure(face, text.substr(starts[i], end - starts[i])));
            write(face, row.cutLeft(measure(face, printed).x).min, colours().text, printed);
            fill(row, input.empty() ? 0 : colours().selectedTint);
            write(face, row.min, colours().selected, input);
        }
    }
    ImGui::PopStyleVar();
    if (follow) {
        ImGui::SetScrollY(real(starts.size()) * look().font(face).size);
    }
}

} // namespace

void drawConsole(const Context& context) {
    const bool moved = context.cursorMoved("console");
    const bool takesInput = context.tab.inspection() == nullptr;
    if (context.moment.secrets.consoleFrom > 0) {
        paragraph("Earlier turns are hidden with the secrets.", Face::SmallText, colours().muted);
    }
    const float inputHeight = takesInput ? controlHeight() + ImGui::GetStyle().ItemSpacing.y : 0;
    ImGui::BeginChild("text", {0, std::max(1.0F, spaceLeft().height() - inputHeight)}, false,
                      ImGuiWindowFlags_HorizontalScrollbar);
    drawText(context, moved);
    ImGui::EndChild();
    if (!takesInput) {
        return;
    }
    std::string& line = context.panes.consoleLine;
    const bool entered = textField("console line", "Type anything, even abc", line,
                                   spaceLeft().width() - widthOfButton("Enter") - zoomed(8));
    if (entered) {
        ImGui::SetKeyboardFocusHere(-1);
    }
    if (nextButton("Enter") || entered) {
        context.onTab([](Tab& tab) {
            tab.play(games::moveTyping(tab.session.game(), tab.panes.consoleLine));
            tab.panes.consoleLine.clear();
        });
    }
}

} // namespace glassbox::ui
