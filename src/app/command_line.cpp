#include "app/request.h"
#include "games/bad_input.h"

#include <CLI/CLI.hpp>

namespace glassbox::app {
namespace {

void addPlay(CLI::App& command, Play& play) {
    command.add_option("LESSON", play.file, "A lesson file, in place of --game");
    command.add_option("--game", play.game, "rps, concentration, tictactoe3 or tictactoe4")
        ->type_name("GAME");
    command.add_option("--moves", play.moves, "Such as \"2,1 3,4\", \"rock paper\" or \"1 5\"")
        ->type_name("MOVES");
    command.add_option("--seed", play.seed, "Stands in for time(NULL)")->type_name("N");
    command.add_option("--computer", play.computer, "In tictactoe3: none, first or second")
        ->type_name("WHEN");
    command.add_option("--bug", play.bug, "Switch on a classic bug, such as mark-by-value")
        ->type_name("BUG");
}

void addWindow(CLI::App& command, WindowRequest& window) {
    addPlay(command, window.play);
    command.add_option("--step", window.step, "Open at this step, with the code showing");
    command.add_option("--zoom", window.zoom, "From 0.75 to 3");
    command.add_option("--theme", window.theme, "light or dark");
    command.add_option("--size", window.size, "Such as 1280x720")->type_name("WxH");
    command
        .add_option("--screenshot", window.screenshot, "Save the window as a PNG file, and exit")
        ->type_name("FILE");
    command.add_option("--code", window.code, "Check this solution in the window")
        ->type_name("PATH")
        ->allow_extra_args(false);
    command.add_option("--finding", window.finding,
                       "With --code: step through this finding, from 1");
    command.add_flag("--unconfined", window.unconfined, "Run solutions without bubblewrap");
}

void addCheck(CLI::App& command, CheckRequest& check) {
    command.add_option("GAME", check.game, "rps, concentration, tictactoe3 or tictactoe4")
        ->required();
    command.add_option("PATH", check.paths, "One student's file or folder");
    command.add_option("--class", check.classFolder, "An unzipped download from a course site")
        ->type_name("DIR");
    command.add_option("--html", check.pageFolder, "Also write a web page for each student here")
        ->type_name("DIR");
    command.add_flag("--csv", check.csv, "Print a gradebook")
        ->excludes(command.add_flag("--json", check.json, "Print JSON"));
    command.add_option("--jobs", check.jobs, "Processes at once; by default, one for each core")
        ->check(CLI::Range(1, 256));
    command.add_flag("--unconfined", check.unconfined,
                     "Run the code without bubblewrap: only if you trust it");
}

} // namespace

int runCommandLine(int argc, char** argv) {
    CLI::App app("Watch first-year C++ programs run, forwards and backwards.\n"
                 "With no subcommand, it opens the window.",
                 "glassbox");
    app.set_version_flag("--version", "glassbox " GLASSBOX_VERSION);
    app.require_subcommand(0, 1);
    WindowRequest window;
    addWindow(app, window);

    Play play;
    bool json = false;
    bool census = false;
    bool noCode = false;
    std::string output;
    CheckRequest check;
    const auto addPlaying = [&](const char* name, const char* about) {
        CLI::App* command = app.add_subcommand(name, about);
        addPlay(*command, play);
        if (command->get_name() != "export") {
            command->add_flag("--json", json, "Print JSON");
        }
        return command;
    };
    const auto* replaying =
        addPlaying("replay", "Print the position, its arrays, rolls and console text");
    const auto* tracing = addPlaying("trace", "Print every step");
    auto* solving = addPlaying("solve", "Print the value of every move");
    solving->add_flag("--census", census, "Count all the positions that can follow instead");
    auto* exporting = addPlaying("export", "Write a lesson as one web page");
    exporting->add_option("-o,--output", output, "The page to write")
        ->type_name("FILE")
        ->required();
    exporting->add_flag("--no-code", noCode,
                        "Leave out the source, which is the homework's answer");
    auto* checking = app.add_subcommand("check", "Judge students' solutions");
    addCheck(*checking, check);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw BadInput("{}. See glassbox --help.", error.what());
    }
    if (app.get_subcommands().empty()) {
        return showWindow(window);
    }
    if (!window.play.isEmpty()) {
        throw BadInput("Write the subcommand first, and its options after it.");
    }
    return *replaying   ? replay(play, json)
           : *tracing   ? listSteps(play, json)
           : *solving   ? solve(play, census, json)
           : *exporting ? exportPage(play, output, !noCode)
                        : checkSolutions(check);
}

} // namespace glassbox::app
