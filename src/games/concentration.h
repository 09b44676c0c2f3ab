#pragma once

#include "games/game.h"

namespace glassbox::games {

const Game& concentration();

inline constexpr int cardCount = 6;
inline constexpr char faceDown = '*';

struct ConcentrationState {
    /// A '?' is an element with no value yet.
    std::string cards;
    std::string display;
    int attempts = 0;
    /// The first card of the turn in progress.
    std::optional<int> turned;
    /// The pair that has just failed to match, until the next move.
    std::vector<int> mismatched;

    /// What a player sees on the card.
    char face(int card) const;
};

ConcentrationState concentrationState(const Moment& moment);

} // namespace glassbox::games
