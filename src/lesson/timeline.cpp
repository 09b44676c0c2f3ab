#include "lesson/timeline.h"

#include "base/bad_input.h"
#include "base/words.h"

namespace glassbox::lesson {

void Timeline::checkRoom(NodeId parent, std::size_t newMoves) const {
    if (nodes_[parent].depth + newMoves > games::mostMovesInALine) {
        throw BadInput("One line of play may have at most {}.",
                       counted(games::mostMovesInALine, "move"));
    }
    if (moveCount() + newMoves > mostMovesInAll) {
        throw BadInput("A lesson may have at most {} in all.", counted(mostMovesInAll, "move"));
    }
}

NodeId Timeline::add(NodeId parent, const Move& move) {
    if (const auto known = byMove_.find({parent, move.text}); known != byMove_.end()) {
        return known->second;
    }
    checkRoom(parent, 1);
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({move, parent, nodes_[parent].depth + 1});
    nodes_[parent].children.push_back(id);
    nodes_[parent].followed = nodes_[parent].children.front();
    return byMove_[{parent, move.text}] = id;
}

NodeId Timeline::add(NodeId parent, const std::vector<Move>& moves) {
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (!byMove_.contains({parent, moves[i].text})) {
            checkRoom(parent, moves.size() - i);
        }
        parent = add(parent, moves[i]);
    }
    return parent;
}

void Timeline::follow(NodeId node) {
    for (; node != 0; node = nodes_[node].parent) {
        nodes_[nodes_[node].parent].followed = node;
    }
}

std::vector<NodeId> Timeline::pathTo(NodeId node) const {
    std::vector<NodeId> path(nodes_[node].depth + 1);
    for (; node != 0; node = nodes_[node].parent) {
        path[nodes_[node].depth] = node;
    }
    return path;
}

std::vector<Move> Timeline::movesTo(NodeId node) const {
    std::vector<Move> moves(nodes_[node].depth);
    for (; node != 0; node = nodes_[node].parent) {
        moves[nodes_[node].depth - 1] = nodes_[node].move;
    }
    return moves;
}

NodeId Timeline::farthestAlong(const std::vector<Move>& moves) const {
    NodeId node = 0;
    for (const Move& move : moves) {
        const auto child = byMove_.find({node, move.text});
        if (child == byMove_.end()) {
            break;
        }
        node = child->second;
    }
    return node;
}

NodeId Timeline::endFrom(NodeId node) const {
    while (nodes_[node].followed != trace::none) {
        node = nodes_[node].followed;
    }
    return node;
}

} // namespace glassbox::lesson
