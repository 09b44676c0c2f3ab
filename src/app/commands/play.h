// PLAY, the arguments that say what to run, and how they become a lesson.
#pragma once

#include "lesson/document.h"

namespace glassbox::app {

/// A lesson file, a program's files, or a game, with its moves. Everything is as it was typed.
struct Play {
    std::vector<std::string> paths;
    std::optional<std::string> game;
    std::optional<std::string> moves;
    std::optional<std::string> input;
    std::optional<std::string> seed;
    std::optional<std::string> computer;
    std::optional<std::string> bug;
    bool unconfined = false;

    bool isEmpty() const {
        return paths.empty() && !game && !moves && !input && !seed && !computer && !bug;
    }
};

// Both warn on standard error of refused moves and of doubts about the files, and throw BadInput.

/// For the window: a user's program is not built or run.
lesson::Document documentFor(const Play& play, std::uint32_t defaultSeed = 1);

struct Played {
    lesson::Document document; ///< With its program built.
    std::vector<games::Move> moves;
    games::Playback playback; ///< Of the main line.

    /// Null if there is none.
    const toolchain::CompileError* compileError() const;
};

Played run(const Play& play);

/// Its place, its message, and then the compiler's own words.
std::string describe(const toolchain::CompileError& error);

} // namespace glassbox::app
