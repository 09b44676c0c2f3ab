#include "ui/state/context.h"

#include "ui/shell/workbench.h"
#include "ui/state/commands.h"

namespace glassbox::ui {

Context::Context(const Workbench& owner, Tab& shown, std::vector<Action>& queue)
    : workbench(owner), tab(shown), session(shown.session), game(session.game()),
      moment(shown.moment()), trace(moment.trace), segment(shown.segment()), panes(shown.panes),
      actions_(queue) {
    if (games::asTicTacToe(game.info().id) != nullptr) {
        solver = &shown.solver();
        if ((panes.analysis.hints || owner.shows(Pane::Analysis)) && tab.inspection() == nullptr) {
            reviews = shown.reviews();
        }
    }
    // At a student's `return`, all that the call has read shows, since the fault is often what it
    // has not.
    const trace::Frame& frame = trace.frame(trace.step(moment.step).frame);
    const bool wholeCall =
        tab.inspection() != nullptr && frame.last == moment.step && frame.caller != trace::none;
    for (trace::StepId step = wholeCall ? frame.first : moment.step; step <= moment.step; ++step) {
        for (trace::Touch touch : trace::Moment{trace, step, moment.secrets}.touches()) {
            if (touch.written && step == moment.step) {
                glows_[touch.cell] = Glow::Written;
            } else if (!touch.written && (step == moment.step ||
                                          trace.type(trace.ownerOf(touch.cell).type).cells > 1)) {
                glows_.emplace(touch.cell, Glow::Read);
                glows_.emplace(trace.originalOf(touch.cell), Glow::Read);
                readsInCall_[trace.originalOf(touch.cell)] += wholeCall ? 1 : 0;
            }
        }
    }
}

Glow Context::glowOf(trace::CellId cell) const {
    const auto found = glows_.find(cell);
    return found == glows_.end() ? Glow::None : found->second;
}

int Context::readsOf(Element element) const {
    const auto found = readsInCall_.find(cellOf(element));
    return found == readsInCall_.end() ? 0 : found->second;
}

trace::CellId Context::cellOf(Element element) const {
    return game.info().watches[element.watch].cell(moment, element.index);
}

std::optional<std::string> Context::formerValue(trace::CellId cell) const {
    if (cell == trace::none || segment.first == 0 || !trace.valueAt(cell, segment.first - 1)) {
        return std::nullopt;
    }
    std::string former = moment.showCell(cell, segment.first - 1);
    return former == moment.showCell(cell) ? std::nullopt : std::optional(former);
}

bool Context::cursorMoved(const std::string& pane) const {
    const std::tuple<const void*, trace::StepId, float> now{
        &trace, moment.step, ImGui::GetWindowHeight() + ImGui::GetWindowWidth()};
    auto& [older, newer] = panes.scrolledFor[pane];
    return std::exchange(older, std::exchange(newer, now)) != now;
}

void Context::onTab(std::function<void(Tab&)> action) const {
    later([action = std::move(action)](Workbench& it) { action(it.tab()); });
}

void Context::play(const games::Move& move) const {
    onTab([move](Tab& it) { it.play(move); });
}

void Context::goToStep(trace::StepId step) const {
    onTab([step](Tab& it) { it.goToStep(step); });
}

void Context::run(std::string_view command) const {
    later(commandNamed(command).action);
}

} // namespace glassbox::ui
