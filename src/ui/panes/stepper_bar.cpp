// The sentence for the step, and the controls for stepping.
#include "trace/sentence.h"
#include "ui/panes/panes.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/controls.h"

#include <cmath>
#include <fmt/core.h>

namespace glassbox::ui {
namespace {

void drawScrubber(const Context& context, const Rect& box) {
    const float steps = real(std::max(1U, context.segment.last - context.segment.first));
    const Rect track =
        Rect::around(box.centre(), {std::max(1.0F, box.width() - zoomed(20)), zoomed(6)});
    hotspot("scrubber", box);
    if (ImGui::IsItemActive()) {
        const float share =
            std::clamp((ImGui::GetMousePos().x - track.min.x) / track.width(), 0.0F, 1.0F);
        context.goToStep(std::min(context.segment.last,
                                  context.segment.first +
                                      static_cast<trace::StepId>(std::lround(share * steps))));
    }
    const ImVec2 knob =
        track.point(real(context.moment.step - context.segment.first) / steps, 0.5F);
    fill(track, colours().border, zoomed(3));
    fill({track.min, {knob.x, track.max.y}}, colours().selected, zoomed(3));
    disc(knob, zoomed(8), colours().selected);
}

void drawStepControls(const Context& context, Rect strip) {
    const bool wide = strip.width() > zoomed(880);
    const auto place = [&](float width) { return strip.cutLeft(width + zoomed(4)).cutLeft(width); };
    const auto named = [&](const char* command, const std::string& text) {
        commandButton(context, place(widthOfButton(text)), command, text);
    };
    if (wide) {
        named("Step out, back", "‹ out");
        named("Step over, back", "‹ over");
    }
    named("Step back", "‹ Back");
    named("Step into", "Step ›");
    named("Step over", "over ›");
    named("Step out", "out ›");
    if (!context.panes.breakpoints.empty()) {
        named("Run to a breakpoint", "breakpoint ›");
    }
    const bool playing = context.workbench.autoplaying();
    if (iconButton(place(controlHeight() + zoomed(6)), "Autoplay",
                   playing ? Icon::Pause : Icon::Play, onIf(playing))) {
        context.run("Autoplay");
    }
    tip("Autoplay  `Space`");
    if (strip.width() > zoomed(300)) {
        commandButton(context, place(widthOfButton("32 a second")), "Autoplay speed",
                      fmt::format("{} a second", context.workbench.stepsPerSecond));
    }
    const std::string count =
        fmt::format("step {} of {}", context.moment.step - context.segment.first + 1,
                    context.segment.last - context.segment.first + 1);
    const Rect counter = strip.cutRight(strip.width() > zoomed(220) ? zoomed(124) : 0);
    hotspot("step count", counter);
    tip(fmt::format("Within this move. From the program's start it is `--step {}`.",
                    context.moment.step));
    writeIn(Face::Text, counter, colours().muted, count);
    drawScrubber(context, strip);
}

} // namespace

void drawStepper(const Context& context, Rect& area) {
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    const std::string sentence = trace::sentenceFor(context.moment);
    const float width = area.width() - 2 * padding.x;
    const bool cramped = area.height() < zoomed(480);
    // A lesson in a small window is driven by the clicker, and needs the room more than the
    // buttons.
    const bool controls = !cramped || !context.session.shownNote();
    // One height for every sentence, so that the panes do not jump from step to step.
    const float line = writeProse(cramped ? Face::Text : Face::LargeText, {}, width, 0, "");
    const Face face = !cramped && writeProse(Face::LargeText, {}, width, 0, sentence) <= line
                          ? Face::LargeText
                          : Face::Text;
    const float height = std::clamp(writeProse(face, {}, width, 0, sentence), line, 3 * line);
    const Sheet sheet("stepper",
                      area.cutBottom(height + (controls ? controlHeight() + zoomed(4) : 0) +
                                     2 * padding.y - zoomed(4)),
                      true, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    Rect strip = spaceLeft();
    strip.min.y -= zoomed(3);
    const bool failed = context.moment.step == context.trace.lastStep() &&
                        context.trace.recording().ending > trace::Ending::Waiting;
    writeProse(face, strip.cutTop(height + zoomed(4)).min, width,
               failed ? colours().bad : colours().text, sentence);
    if (controls) {
        drawStepControls(context, Rect::at(strip.min, {width, controlHeight()}));
    }
    area.cutBottom(zoomed(4));
}

} // namespace glassbox::ui
