// Tic-tac-toe done the slow and obvious way, with nothing in common with the code under test.
#pragma once

#include <functional>
#include <map>
#include <string>

namespace glassbox::test {

/// 9 or 16 of 'X', 'O' and '.', in reading order.
using Cells = std::string;

/// 'X', 'O' or '.'.
char winnerOf(const Cells& cells);
/// Calls `visit(cells, whose turn)` once for each position that a game can reach.
void forEachPosition(int size, const std::function<void(const Cells&, char)>& visit);

struct Prospect {
    int sign = 0; ///< 1 if the mover wins, -1 if they lose.
    int plies = 0;
};

/// Full minimax, with no pruning. It remembers positions, or 4×4 would never finish.
class Minimax {
public:
    Prospect of(const Cells& cells, char mover);

private:
    std::map<std::string, Prospect> known_;
};

struct PlainCensus {
    long positions = 0;
    std::size_t bytes = 0;
};

/// A memoised minimax over a table of 3^16 entries: the baseline for the census.
PlainCensus plainCensus();

} // namespace glassbox::test
