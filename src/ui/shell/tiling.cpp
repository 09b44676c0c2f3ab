// Where the panes go:
//
//     with room                     without
//     ┌──────┬──────┬───────┐       ┌────────┬───────────────────┐
//     │ game │ code │ stack │       │ game   │ code, stack and   │
//     ├──────┴──────┼───────┤       ├────────┤ the rest, as tabs │
//     │ arrays      │ tabs  │       │ arrays │                   │
//     └─────────────┴───────┘       └────────┴───────────────────┘
#include "ui/panes/panes.h"
#include "ui/shell/chrome.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/cells.h"

#include <fmt/core.h>

namespace glassbox::ui {
namespace {

using Group = std::vector<Pane>;

/// A part of the window, which is empty if none of its panes shows.
struct Tile {
    bool exists = false;
    std::function<void(const Rect&)> draw;
};

enum class Axis { Across, Down };

class Tiler {
public:
    explicit Tiler(const Context& context)
        : context_(context), layout_(context.workbench.settings.layout) {}

    std::map<Pane, Rect> tile(const Rect& area) {
        using enum Pane;
        const Group sides{Findings, Console, Rolls, Analysis};
        const bool threeColumns = context_.workbench.shows(Code) && context_.workbench.shows(Game);
        Tile all;
        if (const auto alone = context_.workbench.maximised;
            alone && appliesTo(*alone, context_.tab)) {
            all = {true, [&](const Rect& box) { drawGroup({*context_.workbench.maximised}, box); }};
        } else if (area.width() < zoomed(620) || area.height() < zoomed(190)) {
            all = group({Game, Arrays, Code, Stack, Findings, Console, Rolls, Analysis});
        } else if (area.width() < zoomed(threeColumns ? 1180 : 900) ||
                   area.height() < zoomed(340)) {
            const Tile left = area.height() < zoomed(260)
                                  ? group({Game, Arrays})
                                  : split(Axis::Down, group({Game}), group({Arrays}),
                                          &Layout::arraysHeight, zoomed(146));
            const Tile right = area.height() < zoomed(430)
                                   ? group({Code, Stack, Findings, Console, Rolls, Analysis})
                                   : split(Axis::Down, group({Code}),
                                           group({Stack, Findings, Console, Rolls, Analysis}),
                                           &Layout::arraysHeight, zoomed(220));
            // With no game to show, the code and the stack have a side each.
            all = left.exists ? split(Axis::Across, left, right, &Layout::codeWidth, 0, zoomed(400))
                              : split(Axis::Across, group({Code}),
                                      group({Stack, Findings, Console, Rolls, Analysis}),
                                      &Layout::sideWidth, zoomed(390));
        } else {
            const Tile top = split(Axis::Across, group({Game}), group({Code}), &Layout::codeWidth);
            all = split(
                Axis::Across,
                split(Axis::Down, top, group({Arrays}), &Layout::arraysHeight,
                      zoomed(area.height() > zoomed(480) ? 184 : 150)),
                split(Axis::Down, group({Stack}), group(sides), &Layout::tabsHeight, zoomed(170)),
                &Layout::sideWidth);
        }
        if (all.exists) {
            all.draw(area);
        }
        return areas_;
    }

private:
    Tile group(Group panes) {
        std::erase_if(panes, [&](Pane pane) { return !context_.workbench.shows(pane); });
        return {!panes.empty(), [this, panes](const Rect& box) { drawGroup(panes, box); }};
    }

    /// `share` is the second tile's, within the least lengths that the two need.
    Tile split(Axis axis, const Tile& first, const Tile& second, float Layout::*share,
               float leastSecond = 0, float leastFirst = 0) {
        if (!first.exists || !second.exists) {
            return first.exists ? first : second;
        }
        return {true, [=, this](const Rect& whole) {
                    const bool across = axis == Axis::Across;
                    const float length = across ? whole.width() : whole.height();
                    const float taken = std::min(
                        std::max(length * layout_.*share, std::min(leastSecond, length * 0.6F)),
                        length - std::min(leastFirst, length * 0.45F));
                    Rect rest = whole;
                    const auto cut = [&](float size) {
                        return across ? rest.cutRight(size) : rest.cutBottom(size);
                    };
                    const Rect last = cut(taken - zoomed(3));
                    drawDivider(cut(zoomed(6)), whole, across, share);
                    first.draw(rest);
                    second.draw(last);
                }};
    }

    void drawDivider(const Rect& gap, const Rect& whole, bool across, float Layout::*share) {
        const std::string name = fmt::format("divider {}", ++dividers_);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
        const Sheet sheet(name, gap, false, ImGuiWindowFlags_NoScrollbar);
        ImGui::PopStyleVar();
        if (hotspot(name, gap).hovers || ImGui::IsItemActive()) {
            ImGui::SetMouseCursor(across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
            fill(gap.shrunk(zoomed(1)), colours().selected, zoomed(2));
        }
        if (ImGui::IsItemActive()) {
            const ImVec2 rest = whole.max - ImGui::GetMousePos();
            const float dragged =
                std::clamp(across ? rest.x / whole.width() : rest.y / whole.height(), leastShare,
                           1 - leastShare);
            context_.later(
                [share, dragged](Workbench& it) { it.settings.layout.*share = dragged; });
        }
    }

    void drawHeader(const Group& panes, Pane front, Rect strip) const {
        const PaneInfo& info = infoOf(front);
        if (iconButton(strip.cutRight(strip.height()), fmt::format("hide {}", info.title),
                       Icon::Close, Style::Quiet)) {
            context_.later([front](Workbench& it) { it.toggle(front); });
        }
        const bool alone = context_.workbench.maximised == front;
        if (iconButton(strip.cutRight(strip.height()), fmt::format("maximise {}", info.title),
                       Icon::Maximise, alone ? Style::On : Style::Quiet)) {
            context_.run(fmt::format("{} takes the whole window", info.title));
        }
        tip(fmt::format("The whole window, and back  `{}`", info.key));
        for (Pane pane : panes) {
            const char* title = infoOf(pane).title;
            const Rect box =
                strip.cutLeft(panes.size() == 1 ? measure(Face::SmallText, title).x + zoomed(4)
                                                : widthOfButton(title, Face::SmallText));
            if (buttonAt(box, title, panes.size() > 1 && pane == front ? Style::On : Style::Quiet,
                         Face::SmallText, fmt::format("tab {}", title))) {
                context_.later([pane](Workbench& it) { it.show(pane); });
            }
            tip(infoOf(pane).help);
        }
        if (front == Pane::Arrays && context_.workbench.shows(Pane::Code) &&
            strip.width() > zoomed(170)) {
            drawGlowLegend(strip);
        }
    }

    void drawGroup(const Group& panes, const Rect& box) {
        const Pane front = context_.workbench.frontOf(panes);
        const Sheet sheet(infoOf(front).title, box, true,
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        Rect space = spaceLeft();
        space.min.y -= zoomed(4);
        drawHeader(panes, front, space.cutTop(zoomed(22)));
        ImGui::SetCursorScreenPos(space.min + ImVec2(0, zoomed(2)));
        infoOf(front).draw(context_);
        ImGui::Dummy({0, 0});
        areas_[front] = box;
    }

    const Context& context_;
    const Layout& layout_;
    int dividers_ = 0;
    std::map<Pane, Rect> areas_;
};

} // namespace

std::map<Pane, Rect> drawPanes(const Context& context, Rect area) {
    return Tiler(context).tile(area);
}

} // namespace glassbox::ui
