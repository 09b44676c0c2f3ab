#include "ui/widgets/cells.h"

#include "base/words.h"

#include <fmt/core.h>

namespace glassbox::ui {
namespace {

/// X and O keep their colours in the arrays that hold them.
ImU32 inkFor(const Context& context, trace::CellId cell) {
    const auto* board = games::asTicTacToe(context.game.info().id);
    const auto value = context.moment.value(cell);
    if (!value) {
        return colours().muted;
    }
    if (board != nullptr &&
        context.trace.originalOf(cell) - context.cellOf({0, 0}) < board->board().size()) {
        return value->bits == board->encoding().x   ? colours().x
               : value->bits == board->encoding().o ? colours().o
                                                    : colours().muted;
    }
    return colours().text;
}

void drawEdits(const Context& context, trace::CellId cell) {
    const auto& watches = context.game.info().watches;
    for (std::size_t watch = 0; watch < watches.size(); ++watch) {
        const trace::CellId first = context.cellOf({watch, 0});
        if (first == trace::none || cell - first >= watches[watch].size() ||
            watches[watch].allowed.empty()) {
            continue;
        }
        heading("What if?");
        if (context.tab.inspection() != nullptr || context.moment.step != context.segment.last ||
            !context.session.acceptsMove()) {
            return label("Only while the program waits for a move.", Face::SmallText,
                         colours().muted);
        }
        for (const games::Edit& edit :
             context.game.editsFor(context.moment, watches[watch], cell - first)) {
            if (button(edit.label, Style::Plain, Face::Code)) {
                context.onTab([edit](Tab& tab) {
                    tab.play(games::parseMove(tab.session.game(), edit.move));
                });
                ImGui::CloseCurrentPopup();
            }
        }
    }
}

void drawHistory(const Context& context, trace::CellId cell,
                 const std::vector<trace::StepId>& writers) {
    constexpr std::size_t rowsShown = 6;
    heading("Its values over time");
    const float row = controlHeight() + ImGui::GetStyle().ItemSpacing.y;
    ImGui::BeginChild("history", {zoomed(340), row * real(std::clamp<std::size_t>(writers.size(), 1,
                                                                                  rowsShown))});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(writers.size()), row);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const trace::StepId step = writers[i];
            // What an element held in other moves would give a face-down card away.
            const bool secret = context.tab.hidesSecrets &&
                                (step < context.segment.first || step > context.moment.step);
            const std::string text = fmt::format("{}  step {}, {}",
                                                 secret ? std::string(trace::secretMark)
                                                        : context.moment.showCell(cell, step),
                                                 step, context.trace.functionOf(step));
            if (button(text, step == context.moment.step ? Style::On : Style::Quiet,
                       Face::SmallCode, fmt::format("value {}", i))) {
                context.goToStep(step);
            }
        }
    }
    ImGui::EndChild();
}

} // namespace

void drawCellGround(const Rect& box, Glow glow, bool selected, ImU32 plain) {
    const Palette& it = colours();
    const float rounding = std::min(zoomed(8), box.height() * 0.16F);
    const float badge = std::clamp(box.height() * 0.2F, zoomed(7), zoomed(16));
    fill(box,
         glow == Glow::Read      ? it.readTint
         : glow == Glow::Written ? it.writtenTint
         : selected              ? it.selectedTint
                                 : plain,
         rounding);
    outline(box,
            glow == Glow::Read      ? it.read
            : glow == Glow::Written ? it.written
                                    : it.border,
            rounding, zoomed(glow == Glow::None ? 1 : 2));
    if (glow == Glow::Read) {
        disc({box.max.x - badge * 0.6F, box.min.y + badge * 0.6F}, badge * 0.32F, it.read);
    } else if (glow == Glow::Written) {
        triangle({box.max.x - badge * 1.2F, box.min.y}, {box.max.x, box.min.y},
                 {box.max.x, box.min.y + badge * 1.2F}, it.written);
    }
    if (selected) {
        outline(box, it.selected, rounding, zoomed(3));
    }
}

void drawGlowLegend(Rect strip) {
    for (const auto& [glow, word] : {std::pair{Glow::Written, "written"}, {Glow::Read, "read"}}) {
        writeIn(Face::SmallText, strip.cutRight(measure(Face::SmallText, word).x + zoomed(12)),
                colours().muted, word);
        drawCellGround(Rect::around(strip.cutRight(zoomed(18)).centre(), {zoomed(16), zoomed(16)}),
                       glow, false, 0);
    }
}

Pointer valueBox(const Context& context, const std::string& name, const Rect& box,
                 trace::CellId cell, Face face, std::optional<Element> element) {
    const Pointer pointer = hotspot(name, box);
    if (pointer.hovers && element) {
        context.panes.nowHovered = element;
    }
    const auto hovered = context.panes.hovered;
    const bool twin = hovered && cell != trace::none &&
                      context.cellOf(*hovered) == context.trace.originalOf(cell);
    drawCellGround(box, context.glowOf(cell), pointer.hovers || twin, colours().well);
    const Rect inside{box.min + ImVec2(zoomed(1), 0), box.max - ImVec2(zoomed(1), 0)};
    if (cell == trace::none) {
        writeIn(face, inside, colours().muted, "?");
        return pointer;
    }
    writeIn(face, inside, inkFor(context, cell), context.moment.showCell(cell));
    if (pointer.clicked) {
        context.panes.askedAbout = cell;
        context.panes.opensCellMenu = true;
    }
    return pointer;
}

void drawCellMenu(const Context& context) {
    if (std::exchange(context.panes.opensCellMenu, false)) {
        ImGui::OpenPopup("cell");
    }
    const trace::CellId cell = context.panes.askedAbout;
    if (!ImGui::BeginPopup("cell")) {
        return;
    }
    if (cell >= context.trace.recording().cellCount) {
        ImGui::CloseCurrentPopup();
        return ImGui::EndPopup();
    }
    auto writers = context.trace.writersOf(cell);
    if (context.session.hidesFuture()) {
        std::erase_if(writers, [&](trace::StepId step) { return step > context.moment.step; });
    }
    const auto later = std::ranges::upper_bound(writers, context.moment.step);
    label(context.moment.nameOf(cell) + " = " + context.moment.showCell(cell), Face::Code);
    if (button("Go to the step that wrote this",
               later == writers.begin() ? Style::Off : Style::Plain)) {
        context.goToStep(*(later - 1));
        ImGui::CloseCurrentPopup();
    }
    if (button("Go to its next change", later == writers.end() ? Style::Off : Style::Plain)) {
        context.goToStep(*later);
        ImGui::CloseCurrentPopup();
    }
    drawHistory(context, cell, writers);
    drawEdits(context, cell);
    ImGui::EndPopup();
}

} // namespace glassbox::ui
