#include "ui/state/commands.h"

#include "ui/panes/panes.h"
#include "ui/shell/workbench.h"
#include "ui/state/documents.h"

#include <fmt/core.h>

namespace glassbox::ui {
namespace {

using trace::Direction;
using trace::Stride;
using Bench = Workbench;
using Commands = std::vector<Command>;

const lesson::Session& sessionOf(const Bench& bench) {
    return bench.tab().session;
}

bool showsOwnGame(const Bench& bench) {
    return bench.tab().inspection() == nullptr;
}

bool isBoardGame(const Bench& bench) {
    return appliesTo(Pane::Analysis, bench.tab());
}

bool showsNote(const Bench& bench) {
    return sessionOf(bench).shownNote().has_value();
}

Commands fileCommands() {
    return {
        {"File",
         "New game",
         {"Ctrl+N"},
         [](Bench& it) {
             games::Setup setup = sessionOf(it).lesson().setup;
             setup.seed = freshSeed();
             it.restart(setup);
         }},
        {"File",
         "Again with the same seed",
         {"Ctrl+R"},
         [](Bench& it) { it.restart(sessionOf(it).lesson().setup); }},
        {"-File", "Open a lesson…", {"Ctrl+O"}, askToOpen},
        {"File", "Save", {"Ctrl+S"}, [](Bench& it) { save(it); }},
        {"File", "Save as…", {"Ctrl+Shift+S"}, [](Bench& it) { askToSaveAs(it); }},
        {"-File", "Check my code…", {"Ctrl+K"}, askToCheck},
        {"-File", "Export a web page…", {}, [](Bench& it) { askToExport(it, true); }},
        {"File", "Export it without the code…", {}, [](Bench& it) { askToExport(it, false); }},
        {"File",
         "Save a picture of the window…",
         {"Ctrl+P"},
         [](Bench& it) { askToSavePicture(it, {}); }},
        {"-File", "Quit", {"Ctrl+Q"}, askToQuit},
        {"Edit", "Undo", {"Ctrl+Z"}, undo, [](const Bench& it) { return sessionOf(it).canUndo(); }},
        {"Edit",
         "Redo",
         {"Ctrl+Y", "Ctrl+Shift+Z"},
         [](Bench& it) { it.tab().session.redo(); },
         [](const Bench& it) { return sessionOf(it).canRedo(); }},
        {"-Edit",
         "Add a note here",
         {"N"},
         [](Bench& it) { it.ask(noteDialog(sessionOf(it), {})); },
         showsOwnGame},
        {"Edit",
         "Edit this note",
         {"E"},
         [](Bench& it) { it.ask(noteDialog(sessionOf(it), sessionOf(it).shownNote())); },
         showsNote},
        {"Edit",
         "Delete this note",
         {},
         [](Bench& it) { it.tab().session.removeNote(*sessionOf(it).shownNote()); },
         showsNote},
        {"-Edit",
         "Copy as command",
         {"Ctrl+C"},
         [](Bench& it) {
             ImGui::SetClipboardText(sessionOf(it).command().c_str());
             it.say("Copied: " + sessionOf(it).command().substr(0, 200));
         },
         showsOwnGame}};
}

void nextBranch(Bench& bench) {
    lesson::Session& session = bench.tab().session;
    const lesson::Timeline& timeline = session.lesson().timeline;
    lesson::NodeId node = session.cursor().node();
    while (node != 0 && timeline[timeline[node].parent].children.size() == 1) {
        node = timeline[node].parent;
    }
    if (node != 0) {
        const auto& siblings = timeline[timeline[node].parent].children;
        session.goToNode(
            siblings[(std::ranges::find(siblings, node) - siblings.begin() + 1) % siblings.size()]);
    }
}

void nextBug(Bench& bench) {
    const auto& bugs = sessionOf(bench).game().info().bugs;
    const auto now =
        std::ranges::find(bugs, sessionOf(bench).cursor().setup().bug, &games::Bug::id);
    const auto next = now == bugs.end() ? bugs.begin() : now + 1;
    bench.tab().session.setBug(next == bugs.end() ? "" : next->id);
}

Commands playCommands() {
    const auto moving = [](Direction direction) {
        return [=](Bench& it) { it.tab().moveBy(direction); };
    };
    return {{"Play", "Back a move", {"Shift+Left"}, moving(Direction::Back), {}, {}, Icon::Back},
            {"Play",
             "Forward a move",
             {"Shift+Right"},
             moving(Direction::Forward),
             {},
             {},
             Icon::Forward},
            {"Play",
             "First move",
             {"Home"},
             [](Bench& it) { it.tab().session.goToMove(0); },
             showsOwnGame,
             {},
             Icon::First},
            {"Play",
             "Last move",
             {"End"},
             [](Bench& it) { it.tab().session.goToMove(SIZE_MAX); },
             showsOwnGame,
             {},
             Icon::Last},
            {"Play", "Next branch", {"J"}, nextBranch, showsOwnGame},
            {"-Play",
             "Hide secrets",
             {"H"},
             [](Bench& it) { it.tab().hidesSecrets = !it.tab().hidesSecrets; },
             [](const Bench& it) { return appliesTo(Pane::Rolls, it.tab()); },
             [](const Bench& it) { return it.tab().hidesSecrets; }},
            {"Play",
             "Ask me questions",
             {"Q"},
             [](Bench& it) { it.tab().session.setQuizzing(!sessionOf(it).quizzing()); },
             showsOwnGame,
             [](const Bench& it) { return sessionOf(it).quizzing(); }},
            {"Play",
             "Hints on the board",
             {"I"},
             [](Bench& it) { it.tab().panes.analysis.hints = !it.tab().panes.analysis.hints; },
             isBoardGame,
             [](const Bench& it) { return it.tab().panes.analysis.hints; }},
            {"Play",
             "Computer, move",
             {"M"},
             [](Bench& it) { it.tab().playComputerMove(); },
             isBoardGame},
            {"Play",
             "Roll many times",
             {"K"},
             [](Bench& it) {
                 if (!it.paneAreas().contains(Pane::Rolls)) {
                     it.show(Pane::Rolls);
                 }
                 it.tab().startTrials(it.host());
             },
             [](const Bench& it) { return appliesTo(Pane::Rolls, it.tab()); }},
            {"Bugs", "Next bug", {"Ctrl+B"}, nextBug, [](const Bench& it) {
                 return showsOwnGame(it) && !sessionOf(it).game().info().bugs.empty();
             }}};
}

Commands lessonCommands() {
    const auto paging = [](Direction direction) {
        return [=](Bench& it) {
            showsOwnGame(it) ? it.tab().session.page(direction)
                             : it.tab().stepBy(direction, Stride::Into, true);
        };
    };
    // Some clickers send Left and Right in place of PageUp and PageDown.
    const auto arrow = [](Direction direction) {
        return [=](Bench& it) {
            it.isPresenting() ? it.tab().session.page(direction) : it.tab().moveBy(direction);
        };
    };
    return {{"", "Back a move, or a lesson's note", {"Left"}, arrow(Direction::Back)},
            {"", "On a move, or a lesson's note", {"Right"}, arrow(Direction::Forward)},
            {"Lessons",
             "Choose a lesson…",
             {"L"},
             [](Bench& it) {
                 it.ask(choiceDialog("Take a lesson", "Page Down, or a clicker, goes on.",
                                     builtInLessonChoices()));
             }},
            {"Lessons",
             "Next note",
             {"PageDown", "Enter"},
             paging(Direction::Forward),
             {},
             {},
             Icon::Forward},
            {"Lessons", "Previous note", {"PageUp"}, paging(Direction::Back), {}, {}, Icon::Back}};
}

Commands stepCommands() {
    const auto stepping = [](Direction direction, Stride stride) {
        return [=](Bench& it) {
            it.showCode();
            it.tab().stepBy(direction, stride, it.entersHelpers);
        };
    };
    const auto running = [](Direction direction) {
        return [=](Bench& it) { it.tab().runTo(it.tab().panes.breakpoints, direction); };
    };
    return {{"Step",
             "Why? Replay this move line by line",
             {"W"},
             [](Bench& it) {
                 it.showCode();
                 it.tab().goToStep(it.tab().segment().first);
                 const trace::Moment start = it.tab().moment();
                 if (!it.entersHelpers && start.step < it.tab().segment().last &&
                     std::ranges::count(sessionOf(it).game().info().helpers,
                                        start.trace.functionOf(start.step)) > 0) {
                     it.tab().stepBy(Direction::Forward, Stride::Into, false);
                 }
             }},
            {"-Step", "Step into", {"Down"}, stepping(Direction::Forward, Stride::Into)},
            {"Step", "Step over", {"Shift+Down"}, stepping(Direction::Forward, Stride::Over)},
            {"Step", "Step out", {"Ctrl+Down"}, stepping(Direction::Forward, Stride::Out)},
            {"Step", "Run to a breakpoint", {"F8"}, running(Direction::Forward)},
            {"-Step", "Step back", {"Up"}, stepping(Direction::Back, Stride::Into)},
            {"Step", "Step over, back", {"Shift+Up"}, stepping(Direction::Back, Stride::Over)},
            {"Step", "Step out, back", {"Ctrl+Up"}, stepping(Direction::Back, Stride::Out)},
            {"Step", "Run back to a breakpoint", {"Shift+F8"}, running(Direction::Back)},
            {"-Step",
             "Breakpoint on this line",
             {"F9"},
             [](Bench& it) {
                 const trace::Line line = lineOf(it.tab().moment().trace, it.tab().moment().step);
                 it.tab().panes.toggleBreakpoint(line);
             }},
            {"Step",
             "Autoplay",
             {"Space"},
             [](Bench& it) { it.setAutoplaying(!it.autoplaying()); },
             {},
             [](const Bench& it) { return it.autoplaying(); }},
            {"Step",
             "Autoplay speed",
             {"X"},
             [](Bench& it) {
                 it.stepsPerSecond = it.stepsPerSecond >= 32 ? 1 : it.stepsPerSecond * 2;
             }},
            {"Step",
             "Enter printing and parsing helpers",
             {},
             [](Bench& it) { it.entersHelpers = !it.entersHelpers; },
             {},
             [](const Bench& it) { return it.entersHelpers; }}};
}

Commands viewCommands() {
    const auto zooming = [](float change) {
        return [=](Bench& it) {
            it.settings.zoom = std::clamp(it.settings.zoom + change, leastZoom, mostZoom);
        };
    };
    Commands commands{
        {"View", "Zoom in", {"Ctrl++"}, zooming(0.25F)},
        {"View", "Zoom out", {"Ctrl+-"}, zooming(-0.25F)},
        {"View", "Zoom to 100%", {"Ctrl+0"}, [](Bench& it) { it.settings.zoom = 1; }},
        {"-View",
         "Dark theme",
         {"T"},
         [](Bench& it) { it.settings.dark = !it.settings.dark; },
         {},
         [](const Bench& it) { return it.settings.dark; }},
        {"View",
         "Full screen",
         {"F11"},
         [](Bench& it) { it.setFullScreen(!it.isFullScreen()); },
         {},
         [](const Bench& it) { return it.isFullScreen(); }},
        {"View", "Blank the screen", {"B", "."}, [](Bench& it) { it.blank(); }},
        {"View",
         "Reset the layout and zoom",
         {},
         [](Bench& it) {
             it.settings.layout = Settings::from("").layout;
             it.settings.zoom = 1;
             it.maximised.reset();
         }},
        // A clicker's start button sends F5, and its stop button Esc.
        {"", "Start presenting", {"F5", "Shift+F5"}, [](Bench& it) { it.setFullScreen(true); }},
        {"", "Back to all panes", {"Esc"}, [](Bench& it) { it.maximised.reset(); }},
        {"Help", "Keys", {"F1"}, [](Bench& it) { it.ask(keysDialog()); }}};
    for (const PaneInfo& info : allPanes()) {
        const Pane pane = info.pane;
        commands.push_back({"",
                            fmt::format("{} takes the whole window", info.title),
                            {info.key},
                            [pane](Bench& it) {
                                it.maximised =
                                    it.maximised == pane ? std::nullopt : std::optional(pane);
                            },
                            [pane](const Bench& it) { return appliesTo(pane, it.tab()); },
                            {},
                            Icon::Maximise});
    }
    for (games::GameId game : games::allGames) {
        commands.push_back({"",
                            games::gameOf(game).info().title,
                            {fmt::format("Ctrl+{}", static_cast<int>(game) + 1)},
                            [game](Bench& it) { it.select(game); }});
    }
    return commands;
}

} // namespace

const std::vector<Command>& allCommands() {
    static const Commands commands = [] {
        Commands all;
        for (const Commands& part :
             {playCommands(), lessonCommands(), stepCommands(), viewCommands(), fileCommands()}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }();
    return commands;
}

const Command& commandNamed(std::string_view name) {
    return allCommands().at(std::ranges::find(allCommands(), name, &Command::name) -
                            allCommands().begin());
}

const Command* commandForKey(std::string_view key) {
    const auto found = std::ranges::find_if(
        allCommands(), [&](const Command& it) { return std::ranges::count(it.keys, key) > 0; });
    return found == allCommands().end() ? nullptr : &*found;
}

} // namespace glassbox::ui
