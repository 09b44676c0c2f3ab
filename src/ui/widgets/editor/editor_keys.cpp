#include "ui/widgets/editor/editor_keys.h"

#include <functional>
#include <imgui.h>
#include <map>
#include <string>

namespace glassbox::ui {
namespace {

using KeyAction = std::function<void(EditedText&, long page)>;

void copySelection(EditedText& text) {
    if (!text.selection().isEmpty()) {
        ImGui::SetClipboardText(std::string(text.selected()).c_str());
    }
}

void cutSelection(EditedText& text) {
    if (!text.selection().isEmpty()) {
        copySelection(text);
        text.erase(Motion::Left);
    }
}

void pasteClipboard(EditedText& text) {
    if (const char* copied = ImGui::GetClipboardText(); copied != nullptr) {
        text.paste(copied);
    }
}

std::map<std::string, KeyAction, std::less<>> makeKeyActions() {
    std::map<std::string, KeyAction, std::less<>> actions;
    for (const bool selecting : {false, true}) {
        const std::string shift = selecting ? "Shift+" : "";
        const std::string control = "Ctrl+" + shift;
        const auto moves = [&](const std::string& key, Motion alone, Motion withControl) {
            actions[shift + key] = [=](EditedText& it, long) { it.move(alone, selecting); };
            actions[control + key] = [=](EditedText& it, long) { it.move(withControl, selecting); };
        };
        moves("Left", Motion::Left, Motion::WordLeft);
        moves("Right", Motion::Right, Motion::WordRight);
        moves("Home", Motion::Home, Motion::Top);
        moves("End", Motion::End, Motion::Bottom);
        actions[shift + "Up"] = [=](EditedText& it, long) { it.moveDown(-1, selecting); };
        actions[shift + "Down"] = [=](EditedText& it, long) { it.moveDown(1, selecting); };
        actions[shift + "PageUp"] = [=](EditedText& it, long page) {
            it.moveDown(-page, selecting);
        };
        actions[shift + "PageDown"] = [=](EditedText& it, long page) {
            it.moveDown(page, selecting);
        };
    }
    const auto bind = [&](std::initializer_list<const char*> keys,
                          const std::function<void(EditedText&)>& action) {
        for (const char* key : keys) {
            actions[key] = [action](EditedText& it, long) { action(it); };
        }
    };
    bind({"Enter", "Shift+Enter"}, &EditedText::breakLine);
    bind({"Tab"}, &EditedText::indent);
    bind({"Shift+Tab"}, &EditedText::outdent);
    bind({"Backspace", "Shift+Backspace"}, [](EditedText& it) { it.erase(Motion::Left); });
    bind({"Delete"}, [](EditedText& it) { it.erase(Motion::Right); });
    bind({"Ctrl+Backspace"}, [](EditedText& it) { it.erase(Motion::WordLeft); });
    bind({"Ctrl+Delete"}, [](EditedText& it) { it.erase(Motion::WordRight); });
    bind({"Ctrl+A"}, [](EditedText& it) { it.select({0, it.bytes().size()}); });
    bind({"Ctrl+C", "Ctrl+Insert"}, copySelection);
    bind({"Ctrl+X", "Shift+Delete"}, cutSelection);
    bind({"Ctrl+V", "Shift+Insert"}, pasteClipboard);
    bind({"Ctrl+Z"}, &EditedText::undo);
    bind({"Ctrl+Y", "Ctrl+Shift+Z"}, &EditedText::redo);
    return actions;
}

const KeyAction* actionOfKey(std::string_view key) {
    static const auto actions = makeKeyActions();
    const auto found = actions.find(key);
    return found == actions.end() ? nullptr : &found->second;
}

} // namespace

bool isEditorKey(std::string_view key) {
    return key.size() == 1 || key == "Space" || key == "Shift+Space" || key == "Esc" ||
           actionOfKey(key) != nullptr;
}

bool pressEditorKey(EditedText& text, std::string_view key, long page) {
    const KeyAction* action = actionOfKey(key);
    if (action != nullptr) {
        (*action)(text, page);
    }
    return action != nullptr;
}

} // namespace glassbox::ui
