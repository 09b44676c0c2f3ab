#include "base/words.h"
#include "ui/panes/panes.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/controls.h"

#include <fmt/core.h>

namespace glassbox::ui {
namespace {

void drawSeed(const Context& context) {
    const games::Setup setup = context.session.lesson().setup;
    PaneState& panes = context.panes;
    const bool secret = context.tab.hidesSecrets; // The seed gives every roll away.
    if (!panes.editsSeed) {
        panes.seed = secret ? "" : std::to_string(setup.seed);
    }
    label("Seed");
    ImGui::SameLine();
    textField("seed", "hidden", panes.seed, zoomed(112));
    if (ImGui::IsItemDeactivatedAfterEdit()) {
        context.later([setup = setup, text = panes.seed](Workbench& it) mutable {
            if (const auto seed = games::parseSeed(text); std::exchange(setup.seed, seed) != seed) {
                it.restart(setup);
            }
        });
    }
    panes.editsSeed = ImGui::IsItemActive();
    if (nextButton("Again with the same seed")) {
        context.run("Again with the same seed");
    }
    paragraph("The seed stands in for `time(NULL)`. Your own `rand()` gives other numbers.",
              Face::SmallText, colours().muted);
}

void drawRollList(const Context& context, std::size_t made, bool follow) {
    constexpr std::size_t rowsShown = 4;
    const games::Dice& dice = *context.game.info().dice;
    const float row = zoomed(38);
    ImGui::BeginChild("rolls", {0, row * real(std::clamp<std::size_t>(made, 1, rowsShown))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(made), row);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const trace::Roll& roll = context.trace.rolls()[i];
            const games::RollStory story = storyOf(dice, context.trace, roll);
            Rect box = Rect::at(ImGui::GetCursorScreenPos(), {spaceLeft().width(), row});
            const Pointer pointer = hotspot(fmt::format("roll {}", i + 1), box);
            fill(box,
                 roll.step == context.moment.step ? colours().writtenTint
                 : pointer.hovers                 ? colours().selectedTint
                                                  : 0,
                 zoomed(4));
            const std::string text =
                context.moment.secrets.hidesStep(roll.step) ? "• hidden"
                : context.tab.inspection() != nullptr
                    ? std::to_string(roll.raw)
                    : fmt::format("{} → {} → {} → {}", roll.raw, dice.arithmetic, story.result,
                                  story.meaning);
            write(Face::SmallText, box.cutTop(zoomed(16)).min, colours().muted,
                  fmt::format("roll {}, in {}", i + 1, story.function));
            writeIn(Face::Code, box.cutLeft(measure(Face::Code, text).x), colours().text, text);
            if (pointer.clicked) {
                context.goToStep(roll.step);
            }
        }
    }
    ImGui::PopStyleVar();
    if (follow) {
        ImGui::SetScrollY(row * real(made));
    }
    ImGui::EndChild();
}

void drawWhatIf(const Context& context, std::size_t made) {
    const games::Dice& dice = *context.game.info().dice;
    for (std::size_t number = std::max<std::size_t>(1, made);
         number <= made + (dice.rollsAgain ? 1 : 0); ++number) {
        label(
            fmt::format(fmt::runtime(number == made ? "What if roll {} was" : "What if roll {} is"),
                        number),
            Face::SmallText, colours().muted);
        for (std::size_t raw = 0; raw < dice.meanings.size(); ++raw) {
            const std::string move = fmt::format("roll:{}={}", number, raw);
            if (nextButton(dice.meanings[raw], Style::Plain, Face::SmallText, move)) {
                context.play(games::parseMove(context.game, move));
            }
        }
    }
}

} // namespace

void drawRolls(const Context& context) {
    const std::size_t made = context.trace.rollsMadeBy(context.moment.step);
    const bool moved = context.cursorMoved("rolls");
    const bool own = context.tab.inspection() == nullptr;
    ImGui::BeginChild("all");
    if (own) {
        drawSeed(context);
    }
    drawRollList(context, made, moved);
    if (own && context.moment.step == context.segment.last && context.session.acceptsMove()) {
        drawWhatIf(context, made);
    }
    if (own) {
        drawChance(context);
    }
    ImGui::EndChild();
}

} // namespace glassbox::ui
