// The row of tabs, and the strip for messages.
#include "ui/panes/panes.h"
#include "ui/shell/chrome.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/controls.h"

namespace glassbox::ui {

namespace {

void drawPaneToggles(const Context& context, Rect strip) {
    std::vector<Pane> panes{Pane::Game,    Pane::Arrays, Pane::Code,     Pane::Stack,
                            Pane::Console, Pane::Rolls,  Pane::Analysis, Pane::Findings};
    std::erase_if(panes, [&](Pane pane) {
        const bool usual = pane <= Pane::Arrays; // These need a button only to come back.
        return !appliesTo(pane, context.tab) || (usual && context.workbench.shows(pane));
    });
    const Face face = strip.width() > zoomed(330) ? Face::Text : Face::SmallText;
    const auto widthOf = [&](Pane pane) {
        return widthOfButton(infoOf(pane).title, face) + zoomed(4);
    };
    float needed = 0;
    for (Pane pane : panes) {
        needed += widthOf(pane);
    }
    strip = strip.cutRight(needed);
    for (Pane pane : panes) {
        if (strip.width() + 1 < widthOf(pane)) {
            break;
        }
        const Rect box = strip.cutLeft(widthOf(pane)).cutRight(widthOf(pane) - zoomed(4));
        if (buttonAt(box, infoOf(pane).title,
                     context.workbench.shows(pane) ? Style::On : Style::Quiet, face)) {
            context.later([pane](Workbench& it) { it.toggle(pane); });
        }
        tip(infoOf(pane).help);
    }
}

} // namespace

void drawTabs(const Context& context, Rect& area) {
    Rect strip = area.cutTop(zoomed(34));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    const Sheet sheet("tabs", strip, false,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    strip.cutBottom(zoomed(5));
    const auto fromRight = [&](const std::string& text) {
        return strip.cutRight(widthOfButton(text) + zoomed(4)).cutRight(widthOfButton(text));
    };
    commandButton(context, fromRight("New game"), "New game", "New game");

    float needed = 0;
    for (games::GameId game : games::allGames) {
        needed += widthOfButton(games::gameOf(game).info().title, Face::Bold) + zoomed(6);
    }
    const float squeeze = std::min(1.0F, strip.width() / needed);
    for (games::GameId game : games::allGames) {
        const std::string& title = games::gameOf(game).info().title;
        const Rect box = strip.cutLeft((widthOfButton(title, Face::Bold) + zoomed(6)) * squeeze);
        const bool chosen = game == context.game.info().id;
        const Pointer pointer = hotspot(title, box);
        if (chosen || pointer.hovers) {
            fill(box, chosen ? colours().paper : colours().well, zoomed(7));
        }
        if (chosen) {
            fill(Rect(box).cutBottom(zoomed(3)), colours().selected, zoomed(2));
        }
        writeIn(chosen ? Face::Bold : Face::Text, box.shrunk(zoomed(3)),
                chosen ? colours().text : colours().muted, title);
        if (pointer.clicked) {
            context.later([game](Workbench& it) { it.select(game); });
        }
    }

    // As many of these as fit. The menus have them all.
    if (appliesTo(Pane::Rolls, context.tab) &&
        strip.width() > widthOfButton("Hide secrets") + zoomed(12)) {
        commandButton(context, fromRight("Hide secrets"), "Hide secrets", "Hide secrets");
    }
    strip.cutRight(zoomed(12));
    drawPaneToggles(context, strip);
}

void drawMessage(const Context& context, Rect& area) {
    const Message& message = context.workbench.message();
    if (message.text.empty()) {
        return;
    }
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    const float width = area.width() - 2 * padding.x - controlHeight() - zoomed(20);
    const float height =
        std::max(controlHeight(), writeProse(Face::Text, {}, width, 0, message.text)) +
        2 * padding.y;
    const Rect box = area.cutBottom(std::min(height, area.height() * 0.4F));
    area.cutBottom(zoomed(4));
    const Sheet sheet("message", box);
    const ImU32 ink = message.isError ? colours().bad : colours().text;
    Sheet::border(ink);
    Rect space = spaceLeft();
    writeProse(Face::Text, space.min + ImVec2(0, zoomed(2)), width, ink, message.text);
    reserve({1, height - 2 * padding.y - 1});
    if (iconButton(space.cutRight(controlHeight()).cutTop(controlHeight() - 1), "dismiss",
                   Icon::Close, Style::Quiet)) {
        context.later([](Workbench& it) { it.say(""); });
    }
}

} // namespace glassbox::ui
