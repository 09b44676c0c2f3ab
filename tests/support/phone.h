// A robot with a touch screen, which can also say what is badly placed on that screen.
#pragma once

#include "support/remembering_host.h"
#include "support/robot.h"

#include <fmt/core.h>
#include <imgui_internal.h>
#include <string>
#include <vector>

namespace glassbox::test {

class Phone : public Robot {
public:
    explicit Phone(ImVec2 size, float pixelRatio = 1)
        : Robot(std::make_unique<RememberingHost>(), {.monitorScale = pixelRatio},
                {size.x * pixelRatio, size.y * pixelRatio}) {
        tap("tab Game"); // The first touch sizes everything for a finger.
    }

    bool inFront(ui::Pane pane) { return state().panes.areas.contains(pane); }

    /// Scrolls what is at the point until the target shows whole, and taps it.
    void reach(const std::string& target, ImVec2 point) {
        const auto isWhole = [&] { return sees(target) && !isCutOff(target); };
        for (int swipes = 0; swipes < 60 && !isWhole(); ++swipes) {
            swipe(point, {0, ui::zoomed(-25)});
        }
        tap(target);
    }

    void choose(const std::string& menu, const std::string& row) {
        tap("menus");
        const ImVec2 point = placeOf("menu File").centre();
        reach("menu " + menu, point);
        reach("menu " + row, point);
    }

    void openTab(const std::string& title) {
        if (sees("tabs")) {
            tap("tabs");
        }
        tap(sees(title) ? title : "menu " + title);
    }

    /// What is wrong with the places of the things on the screen. A list may be cut off where it
    /// scrolls, and a popup lies over the rest.
    std::vector<std::string> faults() const {
        std::vector<std::string> found;
        for (const auto& [name, target] : targets()) {
            const ImGuiWindow& window = *ImGui::FindWindowByID(target.window);
            const ui::Rect& box = target;
            // A bar across can leave a few pixels to scroll down by, with no bar for those.
            const bool scrollsDown =
                window.ScrollbarY || (window.ScrollbarX && window.Scroll.y > 0);
            if ((!window.ScrollbarX &&
                 (box.min.x < window.Pos.x - 1 || box.max.x > window.Rect().Max.x + 1)) ||
                (!scrollsDown &&
                 (box.min.y < window.Pos.y - 1 || box.max.y > window.Rect().Max.y + 1)) ||
                !encloses({{0, 0}, ImGui::GetIO().DisplaySize}, shownPartOf(target))) {
                found.push_back(name + " is cut off");
            }
            if (box.width() < ui::zoomed(10) || box.height() < ui::zoomed(10)) {
                found.push_back(name.starts_with("divider") ? "" : name + " is too small");
            }
            for (const auto& [otherName, other] : targets()) {
                if (name < otherName && overlap(target, other)) {
                    found.push_back(fmt::format("{} overlaps {}", name, otherName));
                }
            }
        }
        std::erase(found, "");
        return found;
    }

private:
    static bool encloses(const ui::Rect& outer, const ui::Rect& inner) {
        return ImRect(outer.shrunk(-1).min, outer.shrunk(-1).max).Contains({inner.min, inner.max});
    }

    static ui::Rect shownPartOf(const ui::Target& target) {
        ImRect box(target.min, target.max);
        box.ClipWithFull(ImGui::FindWindowByID(target.window)->OuterRectClipped);
        return {box.Min, box.Max};
    }

    static bool overlap(const ui::Target& one, const ui::Target& other) {
        const auto isInPopup = [](const ui::Target& it) {
            return (ImGui::FindWindowByID(it.window)->RootWindow->Flags & ImGuiWindowFlags_Popup) !=
                   0;
        };
        const ui::Rect first = shownPartOf(one).shrunk(1);
        const ui::Rect second = shownPartOf(other).shrunk(1);
        return isInPopup(one) == isInPopup(other) &&
               ImRect(first.min, first.max).Overlaps({second.min, second.max});
    }

    bool isCutOff(const std::string& name) const {
        const ui::Target& target = targets().at(name);
        return shownPartOf(target).height() < target.height() - 1;
    }
};

} // namespace glassbox::test
