#include "ui/shell/chrome.h"
#include "ui/state/commands.h"
#include "ui/state/documents.h"
#include "ui/state/saving.h"
#include "ui/widgets/controls.h"

#include <fmt/core.h>

namespace glassbox::ui {
namespace {

/// The text may be a user's, so it is drawn and is not the item's label.
void menuItem(const Context& context, const std::string& text, Callback action, bool on = false,
              const std::string& key = "", bool enabled = true) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = zoomed(40) + measure(Face::Text, text).x + measure(Face::Text, key).x +
                        (key.empty() ? 0 : zoomed(24));
    ImGui::PushID(static_cast<int>(std::hash<std::string>{}(text)));
    if (ImGui::Selectable("##item", false, enabled ? 0 : ImGuiSelectableFlags_Disabled)) {
        context.later(std::move(action));
    }
    ImGui::PopID();
    nameLastItem("menu " + text);
    const float right = corner.x + std::max(width, spaceLeft().width());
    ImGui::SameLine(0, 0);
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy({width, ImGui::GetFontSize()});
    if (on) {
        drawIcon(Icon::Done, Rect::at(corner, {zoomed(16), ImGui::GetFontSize()}),
                 colours().selected);
    }
    write(Face::Text, corner + ImVec2(zoomed(22), 0), enabled ? colours().text : colours().muted,
          text);
    write(Face::Text, {right - measure(Face::Text, key).x, corner.y}, colours().muted, key);
}

bool beginMenu(const char* name, bool enabled = true) {
    const Rect before = Rect::at(ImGui::GetCursorScreenPos(),
                                 ImGui::CalcTextSize(name) + ImVec2(zoomed(6), zoomed(6)));
    if (look().targets != nullptr) {
        (*look().targets)[fmt::format("menu {}", name)] = before;
    }
    return ImGui::BeginMenu(name, enabled);
}

void recentMenu(const Context& context) {
    const auto& recent = context.state.settings.recent;
    ImGui::Indent(zoomed(22));
    if (beginMenu("Recent files", !recent.empty())) {
        for (const std::string& path : recent) {
            menuItem(context, path, [path](AppState& it) { openPaths(it, {path}); });
        }
        ImGui::EndMenu();
    }
    ImGui::Unindent(zoomed(22));
}

void pictureMenu(const Context& context) {
    ImGui::Indent(zoomed(22));
    if (beginMenu("Save a picture of one pane")) {
        for (const auto& entry : context.state.panes.areas) {
            menuItem(context, infoOf(entry.first).title,
                     [pane = entry.first](AppState& it) { askToSavePicture(it, pane); });
        }
        ImGui::EndMenu();
    }
    ImGui::Unindent(zoomed(22));
}

void viewExtras(const Context& context) {
    const auto monitors = context.state.host.monitors();
    for (std::size_t i = 0; i < monitors.size(); ++i) {
        menuItem(
            context, fmt::format("Full screen on monitor {}: {}", i + 1, monitors[i]),
            [i](AppState& it) {
                it.settings.monitor = i;
                it.setFullScreen(true);
            },
            i == context.state.settings.monitor);
    }
    ImGui::Separator();
    for (const PaneInfo& info : allPanes()) {
        menuItem(
            context, info.title, [pane = info.pane](AppState& it) { it.panes.toggle(pane); },
            context.state.panes.shows(info.pane), "", context.tab.hasSomethingFor(info.pane));
    }
}

void bugItems(const Context& context) {
    const std::string& now = context.session.cursor().setup().bug;
    const auto switching = [](const std::string& bug) {
        return [bug](AppState& it) { it.tab().session.setBug(bug); };
    };
    ImGui::Separator();
    const auto& bugs = context.session.game().info().bugs;
    menuItem(context, "No bug", switching(""), now.empty(), "", !bugs.empty());
    for (const games::Bug& bug : bugs) {
        menuItem(context, bug.title, switching(bug.id), now == bug.id);
    }
    if (bugs.empty()) {
        label("The classic bugs are in the Concentration and 4×4 tabs.", Face::SmallText,
              colours().muted);
    }
}

void drawMenu(const Context& context, Menu menu) {
    for (const Command& command : allCommands()) {
        if (command.menu != menu) {
            continue;
        }
        if (command.id == CommandId::Quit) {
            pictureMenu(context);
        }
        if (command.startsGroup) {
            ImGui::Separator();
        }
        menuItem(context, command.name, command.run, command.isOn(context.state),
                 command.keys.empty() ? "" : command.keys[0], command.isEnabled(context.state));
        if (command.id == CommandId::Open) {
            recentMenu(context);
        }
    }
    if (menu == Menu::View) {
        viewExtras(context);
    } else if (menu == Menu::Bugs) {
        bugItems(context);
    } else if (menu == Menu::Lessons) {
        ImGui::Separator();
        for (const Choice& lesson : builtInLessonChoices()) {
            menuItem(context, lesson.label, lesson.then);
        }
    }
}

/// The bug that is on, or else the lesson's title; and the seed.
void drawStanding(const Context& context, Rect strip) {
    if (context.tab.hasSomethingFor(Pane::Rolls) && !context.tab.hidesSecrets) {
        const std::string seed = fmt::format("seed {}", context.session.lesson().setup.seed);
        writeIn(Face::Text, strip.cutRight(measure(Face::Text, seed).x + zoomed(16)),
                colours().muted, seed);
    }
    const games::Bug* bug = bugOf(context.session.cursor().setup());
    const std::string text =
        bug != nullptr ? "Bug on: " + bug->title : context.session.lesson().title.substr(0, 120);
    writeIn(Face::Bold, strip.cutRight(measure(Face::Bold, text).x + zoomed(16)),
            bug != nullptr ? colours().bad : colours().text, text);
}

} // namespace

void drawMenus(const Context& context, Rect& area) {
    if (!ImGui::BeginMainMenuBar()) {
        return;
    }
    Rect strip = area.cutTop(ImGui::GetWindowHeight());
    for (const auto& [menu, name] : {std::pair{Menu::File, "File"},
                                     {Menu::Edit, "Edit"},
                                     {Menu::View, "View"},
                                     {Menu::Play, "Play"},
                                     {Menu::Step, "Step"},
                                     {Menu::Bugs, "Bugs"},
                                     {Menu::Lessons, "Lessons"},
                                     {Menu::Help, "Help"}}) {
        if (beginMenu(name)) {
            drawMenu(context, menu);
            ImGui::EndMenu();
        }
    }
    strip.cutLeft(ImGui::GetCursorScreenPos().x);
    drawStanding(context, strip);
    ImGui::EndMainMenuBar();
}

} // namespace glassbox::ui
