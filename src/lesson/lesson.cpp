#include "lesson/lesson.h"

#include "base/bad_input.h"

namespace glassbox::lesson {

Lesson lessonOf(const games::Setup& setup, const std::vector<Move>& moves) {
    if (!setup.program) {
        const Playback playback = games::play(setup, moves);
        const auto objection = games::objectionTo(setup, moves, playback);
        // A bug may end the game early, and the moves are then kept for when it is switched off.
        if (objection && (setup.bug.empty() || objection->move <= playback.movesPlayed())) {
            throw BadInput("{}", objection->message);
        }
    }
    Lesson lesson{"", setup};
    lesson.mainEnd = lesson.timeline.add(0, moves);
    return lesson;
}

std::optional<Stop> stopFor(const Note& note, const games::Game& game, const Playback& playback,
                            std::size_t move) {
    const auto step = resolve(note.anchor, playback, move);
    if (!step) {
        return std::nullopt;
    }
    const auto question =
        note.ask ? askAbout(game, playback.trace, *step, *note.ask) : std::nullopt;
    return Stop{question ? std::min(*step, question->subject - 1) : *step, question};
}

std::string doubtAbout(const Note& note, const games::Game& game, const Playback& playback,
                       std::size_t move) {
    const auto stop = stopFor(note, game, playback, move);
    if (!stop) {
        return fmt::format("Move {} never gets to {}, so the note shows at its end.", move,
                           describe(note.anchor));
    }
    return note.ask && !stop->question ? "Nothing after this note can be asked about in that way."
                                       : "";
}

} // namespace glassbox::lesson
