// What the command line asks for, and the subcommands that carry it out. Each returns the exit
// status, and throws BadInput for status 2.
#pragma once

#include "lesson/session.h"

namespace glassbox::app {

/// PLAY: a lesson file, or a game and its moves. Everything is as it was typed.
struct Play {
    std::string file;
    std::optional<std::string> game;
    std::optional<std::string> moves;
    std::optional<std::string> seed;
    std::optional<std::string> computer;
    std::optional<std::string> bug;

    bool isEmpty() const { return file.empty() && !game && !moves && !seed && !computer && !bug; }
};

struct WindowRequest {
    Play play;
    std::optional<unsigned> step;
    std::optional<float> zoom;
    std::string theme;
    std::string size;
    std::string screenshot;
    std::vector<std::string> code;
    unsigned finding = 0;
    bool unconfined = false;
};

struct CheckRequest {
    std::string game;
    std::vector<std::string> paths;
    std::string classFolder;
    std::string pageFolder;
    bool json = false;
    bool csv = false;
    bool unconfined = false;
    unsigned jobs = 0;
};

/// For the window: a user's program is not built or run. Warns on standard error, as `load` does.
lesson::Document documentFor(const Play& play, std::uint32_t defaultSeed = 1);
/// Warns on standard error of refused moves and of doubts about the file.
lesson::Document load(const Play& play, std::uint32_t defaultSeed = 1);

int showWindow(const WindowRequest& request);
int replay(const Play& play, bool json);
int listSteps(const Play& play, bool json);
int solve(const Play& play, bool census, bool json);
int exportPage(const Play& play, const std::string& output, bool withCode);
int checkSolutions(const CheckRequest& request);

/// Parses the arguments and runs what they ask for.
int runCommandLine(int argc, char** argv);

} // namespace glassbox::app
