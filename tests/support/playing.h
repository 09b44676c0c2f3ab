// Short ways to say "this game, after these moves".
#pragma once

#include "lesson/session.h"

namespace glassbox::test {

using games::GameId;

inline std::vector<games::Move> movesOf(GameId game, std::string_view text) {
    return games::parseMoves(games::gameOf(game), text);
}

inline games::Playback played(const games::Setup& setup, std::string_view moves) {
    return games::play(setup, movesOf(setup.game, moves));
}

inline lesson::Document documentOf(const games::Setup& setup, std::string_view moves = "") {
    return {lesson::lessonOf(setup, movesOf(setup.game, moves))};
}

inline void play(lesson::Session& session, std::string_view moves) {
    for (const auto& move : games::parseMoves(session.game(), moves)) {
        session.play(move);
    }
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

} // namespace glassbox::test
