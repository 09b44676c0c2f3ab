// Every line of play that has been tried, as a tree in a flat list. Nothing is ever removed.
#pragma once

#include "games/move.h"

#include <map>

namespace glassbox::lesson {

using games::Move;
using NodeId = trace::Id;

inline constexpr std::size_t mostMovesInAll = 20'000;

/// The position after a move. Node 0 is the start, and has none.
struct Node {
    Move move;
    NodeId parent = trace::none;
    std::size_t depth = 0;
    std::vector<NodeId> children;
    NodeId followed = trace::none; ///< The child that going forward leads to.
};

class Timeline {
public:
    const Node& operator[](NodeId id) const { return nodes_[id]; }
    std::size_t moveCount() const { return nodes_.size() - 1; }

    /// The child with that move, made if it is new. At the limits, these add nothing and
    /// throw BadInput.
    NodeId add(NodeId parent, const Move& move);
    NodeId add(NodeId parent, const std::vector<Move>& moves);
    /// Makes going forward from the start lead through the node.
    void follow(NodeId node);

    /// From the start to the node, both included, so that index k is move k.
    std::vector<NodeId> pathTo(NodeId node) const;
    std::vector<Move> movesTo(NodeId node) const;
    /// Where making the moves from the start leads, as far as the tree has them.
    NodeId farthestAlong(const std::vector<Move>& moves) const;
    /// Where going forward from the node ends.
    NodeId endFrom(NodeId node) const;

private:
    void checkRoom(NodeId parent, std::size_t newMoves) const;

    std::vector<Node> nodes_{1};
    std::map<std::pair<NodeId, std::string>, NodeId> byMove_;
};

} // namespace glassbox::lesson
