#include "lesson/check_moves.h"

#include "base/bad_input.h"

namespace glassbox::lesson {

void checkMoves(const Timeline& timeline, const Cursor& cursor, const std::vector<Move>& moves,
                PlaybackCache& playbacks) {
    const bool isProgram = cursor.setup().program != nullptr;
    // A roll is chosen after the event, so a program need not be waiting for it.
    const auto isProgramRoll = [&](const Move& it) { return it.roll && isProgram; };
    if (!cursor.playback().waitsAfter(cursor.move()) &&
        !std::ranges::all_of(moves, isProgramRoll)) {
        throw BadInput("{}", isProgram
                                 ? "The program has ended. Go back a move to type something else."
                                 : "This game is over. Go back a move, or start a new game.");
    }
    const bool anyLineWillDo = isProgram || moves.size() == 1;
    if (anyLineWillDo && std::ranges::none_of(moves, &Move::isEdit)) {
        return;
    }
    auto line = timeline.movesTo(cursor.node());
    const std::size_t firstNew = line.size() + 1;
    line.insert(line.end(), moves.begin(), moves.end());
    const auto trial = playbacks.get({cursor.setup(), line});
    const bool changesPast =
        std::ranges::any_of(moves, [](const Move& it) { return it.roll.has_value(); });
    if (const auto objection =
            games::objectionTo(cursor.setup(), line, *trial, changesPast ? 1 : firstNew)) {
        throw BadInput("{}", objection->message);
    }
}

} // namespace glassbox::lesson
