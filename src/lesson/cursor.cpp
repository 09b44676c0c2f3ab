#include "lesson/cursor.h"

namespace glassbox::lesson {

void Cursor::goTo(const Timeline& timeline, const games::Setup& setup, NodeId node) {
    line_ = timeline.pathTo(timeline.endFrom(node));
    const std::size_t depth = timeline[node].depth;
    // A chosen roll changes the past, so the run stops short of one that is still to come.
    const auto nextRoll = std::find_if(line_.begin() + depth + 1, line_.end(), [&](NodeId it) {
        return timeline[it].move.roll.has_value();
    });
    if (!playback_ || setup != setup_ || *(nextRoll - 1) != playedTo_) {
        setup_ = setup;
        playedTo_ = *(nextRoll - 1);
        playback_ = std::make_shared<Playback>(games::play(setup, timeline.movesTo(playedTo_)));
    }
    step_ = playback_->segments[std::min(depth, playback_->movesPlayed())].last;
}

} // namespace glassbox::lesson
