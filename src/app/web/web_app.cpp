#include "app/web/web_app.h"

#include "app/web/arrivals.h"
#include "base/words.h"
#include "trace/sentence.h"
#include "ui/imgui_versions.h"
#include "ui/state/text_mirror.h"
#include "ui/widgets/touch.h"

namespace glassbox::app {
namespace {

constexpr int mostFramesToSettle = 4;

/// Dear ImGui's clipboard takes plain functions, and a page has one WebApp.
WebApp* theApp = nullptr;

std::optional<ImGuiKey> keyOfTextFields(const std::string& key) {
    static const std::map<std::string, ImGuiKey> keys{{"Tab", ImGuiKey_Tab},
                                                      {"Left", ImGuiKey_LeftArrow},
                                                      {"Right", ImGuiKey_RightArrow},
                                                      {"Up", ImGuiKey_UpArrow},
                                                      {"Down", ImGuiKey_DownArrow},
                                                      {"PageUp", ImGuiKey_PageUp},
                                                      {"PageDown", ImGuiKey_PageDown},
                                                      {"Home", ImGuiKey_Home},
                                                      {"End", ImGuiKey_End},
                                                      {"Delete", ImGuiKey_Delete},
                                                      {"Backspace", ImGuiKey_Backspace},
                                                      {"Enter", ImGuiKey_Enter},
                                                      {"Esc", ImGuiKey_Escape},
                                                      {"A", ImGuiKey_A},
                                                      {"C", ImGuiKey_C},
                                                      {"V", ImGuiKey_V},
                                                      {"X", ImGuiKey_X},
                                                      {"Y", ImGuiKey_Y},
                                                      {"Z", ImGuiKey_Z}};
    const auto found = keys.find(key.substr(key.rfind('+') + 1));
    return found == keys.end() ? std::nullopt : std::optional(found->second);
}

/// As CSS names it.
std::string cursorShape() {
    switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_None: return "none";
    case ImGuiMouseCursor_TextInput: return "text";
    case ImGuiMouseCursor_Hand: return "pointer";
    case ImGuiMouseCursor_ResizeEW: return "ew-resize";
    case ImGuiMouseCursor_ResizeNS: return "ns-resize";
    default: return "default";
    }
}

Files filesFrom(const Value& list) {
    Files files;
    for (const Value& file : itemsOf(list)) {
        files.push_back({file["name"].as<std::string>(), file["bytes"].as<std::string>()});
    }
    return files;
}

} // namespace

WebApp::WebApp(const Value& page)
    : page_(page), host_(page), workbench_(host_, {.seed = ui::freshSeed()}), keptTabs_(page) {
    theApp = this;
    ui::takeInputAtOnce();
    ui::setClipboard(
        [](auto) -> const char* {
            if (!theApp->pasted_) {
                theApp->page_.call<void>("askToPaste");
            }
            return theApp->pasted_ ? theApp->pasted_->c_str() : nullptr;
        },
        [](auto, const char* text) { theApp->page_.call<void>("copy", std::string(text)); });
    pointAway();
}

void WebApp::frame() {
    canvas_.beginFrame(workbench_.prepare());
    workbench_.frame();
}

void WebApp::settle() {
    for (int frames = 0; frames < mostFramesToSettle && (frames == 0 || workbench_.isSettling());
         ++frames) {
        frame();
    }
    keepTabs();
    host_.wake();
}

void WebApp::keepTabs() {
    hasNews_ = keptTabs_.keep(state(), workbench_.draft()) || hasNews_;
    if (const auto& assignment = state().assignment;
        std::exchange(keptAssignment_, assignment) != assignment && assignment) {
        page_.call<void>("keepAssignment", assignment->name, assignment->text);
    }
}

// ----- The screen

void WebApp::resize(float width, float height, float pixelRatio) {
    canvas_.resize({width, height});
    workbench_.setMonitorScale(pixelRatio);
}

void WebApp::setDark(bool dark) {
    state().settings.dark = dark;
    host_.wake();
}

Value WebApp::draw() {
    frame();
    canvas_.render();
    workbench_.capturePicture([&](const ui::Rect& it) {
        canvas_.renderForReading();
        return page_.call<std::string>("picture", it.min.x, it.min.y, it.width(), it.height());
    });
    keepTabs();

    std::vector<std::string> status = statusLinesOf(state());
    status.push_back(workbench_.dialogText());
    const auto sleep = workbench_.secondsToSleep();
    Value shown = Value::object();
    shown.set("isSettling", std::exchange(hasNews_, false) || workbench_.isSettling());
    shown.set("isBusy", workbench_.isBusy());
    shown.set("secondsToSleep", sleep ? Value(*sleep) : Value::undefined());
    shown.set("cursor", cursorShape());
    shown.set("status", Value::array(status));
    shown.set("console", arrayOf(consoleTextOf(state().tab())));
    return shown;
}

// ----- Input

void WebApp::point(float x, float y, bool isFinger) {
    ui::look().isTouched = isFinger;
    pointer_ = {x, y};
    ui::injectPointer(pointer_);
}

void WebApp::pointAway() {
    ui::injectPointer({-FLT_MAX, -FLT_MAX});
}

void WebApp::pressButton(int button, bool down, bool shift) {
    frame(); // Dear ImGui must first see what the pointer is over.
    ui::injectShift(shift);
    ui::injectMouse(pointer_, down, button);
    frame();
    ui::injectShift(false);
    settle();
}

void WebApp::turnWheel(float across, float down) {
    // Dear ImGui scrolls five lines for a notch.
    const float notch = 5 * ui::look().font(ui::Face::Text).size;
    ui::injectWheel({-across / notch, -down / notch});
}

bool WebApp::isDraggableAt(float x, float y) const {
    return ui::isDraggableAt({x, y});
}

void WebApp::scrollAt(float x, float y, float across, float down) {
    ui::scrollAt({x, y}, {across, down});
    frame();
}

void WebApp::pressKey(const std::string& key) {
    const auto hold = [&, known = keyOfTextFields(key)](bool down) {
        ui::injectControl(down && key.starts_with("Ctrl+"));
        ui::injectShift(down && key.find("Shift+") != std::string::npos);
        if (known) {
            ui::injectKey(*known, down);
        }
    };
    workbench_.events().keys.push_back(key);
    workbench_.events().keystrokes.push_back({.key = key});
    hold(true);
    frame();
    hold(false);
    settle();
}

void WebApp::type(const std::string& letter, const std::string& shortcut) {
    ImGui::GetIO().AddInputCharactersUTF8(letter.c_str());
    workbench_.events().keystrokes.push_back({.letter = letter});
    if (!shortcut.empty()) {
        workbench_.events().keys.push_back(shortcut);
    }
    settle();
}

void WebApp::paste(const std::string& text) {
    pasted_ = text;
    pressKey("Ctrl+V");
    pasted_.reset();
}

// ----- Work

void WebApp::arrive(const ui::Callback& open) {
    workbench_.dismissDialog();
    state().isBlank = false;
    workbench_.attempt(open);
    host_.wake();
}

void WebApp::openFiles(const Value& files) {
    arrive([&](ui::AppState& it) { app::openFiles(it, filesFrom(files)); });
}

void WebApp::openAddress(const Value& query, const Value& opened, const Value& files) {
    std::map<std::string, std::string> parameters;
    for (const Value& pair : itemsOf(query)) {
        parameters[lowered(pair[0].as<std::string>())] = pair[1].as<std::string>();
    }
    arrive([&](ui::AppState& it) {
        app::openAddress(it, parameters, emscripten::vecFromJSArray<std::string>(opened),
                         filesFrom(files));
    });
}

void WebApp::openBookmark(const std::string& text, const std::string& origin) {
    arrive([&](ui::AppState& it) { app::openBookmark(it, text, origin); });
}

std::string WebApp::restoreTab(const std::string& bookmark, bool select) {
    std::string title;
    workbench_.attempt([&](ui::AppState& it) {
        const ui::TabId shown = it.tab().id();
        if (const ui::Tab* tab = app::restoreTab(it, bookmark)) {
            it.tabs.select(select ? tab->id() : shown);
            title = tab->title();
        }
    });
    return title;
}

void WebApp::restoreAssignment(const std::string& name, const std::string& text) {
    workbench_.attempt(
        [&](ui::AppState& it) { it.assignment = check::parseAssignment(text, name); });
}

void WebApp::say(const std::string& text, bool isError) {
    if (isError) {
        workbench_.dismissDialog();
    }
    state().message = {text, isError};
    host_.wake();
}

void WebApp::mention(const std::string& text) {
    state().message.text = trimmed(state().message.text + "\n" + text);
}

// ----- For tests

Value WebApp::targets() {
    std::map<std::string, ui::Target> drawn;
    ui::look().targets = &drawn;
    frame();
    ui::look().targets = nullptr;
    Value all = Value::object();
    for (const auto& [name, box] : drawn) {
        all.set(name, Value::array(std::vector{box.min.x, box.min.y, box.width(), box.height()}));
    }
    return all;
}

Value WebApp::transcript() {
    const trace::Trace& trace = state().tab().moment().trace;
    std::vector<std::string> sentences;
    for (trace::StepId step = 0; step <= trace.lastStep(); ++step) {
        sentences.push_back(trace::sentenceFor({trace, step}));
    }
    Value whole = Value::object();
    whole.set("sentences", Value::array(sentences));
    whole.set("console", trace.recording().console);
    return whole;
}

Value WebApp::verdicts() {
    const auto& checked = state().tab().check;
    if (!checked || !checked->isCurrent()) {
        return Value::undefined();
    }
    const check::Result& result = *checked->result();
    std::vector<std::string> lines{std::string(nameOf(result.verdict))};
    for (const check::Requirement& it : result.requirements) {
        lines.push_back(fmt::format("{}: {}", it.name, nameOf(it.status)));
    }
    for (const check::Finding& it : result.findings) {
        lines.push_back(fmt::format("{} in {}, line {}", nameOf(it.kind), it.function, it.line));
    }
    return Value::array(lines);
}

} // namespace glassbox::app
