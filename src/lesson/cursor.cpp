#include "lesson/cursor.h"

namespace glassbox::lesson {

void Cursor::goTo(const Timeline& timeline, const games::Setup& setup, NodeId node) {
    PlaybackCache playbacks;
    goTo(timeline, setup, node, playbacks);
}

void Cursor::goTo(const Timeline& timeline, const games::Setup& setup, NodeId node,
                  PlaybackCache& playbacks) {
    std::vector<NodeId> line = timeline.pathTo(timeline.endFrom(node));
    const std::size_t depth = timeline[node].depth;
    // A chosen roll changes the past, so the run stops short of one that is still to come.
    const auto nextRoll = std::find_if(line.begin() + depth + 1, line.end(), [&](NodeId it) {
        return timeline[it].move.roll.has_value();
    });
    if (const NodeId end = *(nextRoll - 1); !playback_ || setup != setup_ || end != playedTo_) {
        playback_ = playbacks.get({setup, timeline.movesTo(end)});
        setup_ = setup;
        playedTo_ = end;
    }
    line_ = std::move(line);
    step_ = playback_->segments[std::min(depth, playback_->movesPlayed())].last;
}

} // namespace glassbox::lesson
