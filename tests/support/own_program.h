// Short ways to have a user's program, really built.
#pragma once

#include "games/user_program.h"
#include "support/playing.h"
#include "toolchain/native/native_toolchain.h"

namespace glassbox::test {

/// Each text is built once.
inline games::SharedProgram builtOnce(const games::UserProgram& program) {
    static std::vector<games::SharedProgram> known;
    for (const games::SharedProgram& it : known) {
        if (it->hasSameFiles(program)) {
            return it;
        }
    }
    return known.emplace_back(games::built(program, toolchain::NativeToolchain()));
}

inline games::UserProgram programFrom(const std::string& text) {
    return {{{{"own.cpp", text}}}};
}

inline std::vector<games::Move> programMoves(std::string_view text) {
    return games::parseMoves(games::programGame(), text);
}

inline games::Playback playedOwn(const std::string& text, const std::vector<games::Move>& moves) {
    return games::play({.program = builtOnce(programFrom(text))}, moves);
}

} // namespace glassbox::test
