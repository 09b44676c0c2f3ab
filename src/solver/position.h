// A tic-tac-toe position as two sets of cells. Cells are bits, in reading order:
//
//     0 1 2        0  1  2  3
//     3 4 5        4  5  6  7
//     6 7 8        8  9 10 11
//                 12 13 14 15
//
// Whose turn it is is stored, not counted, since a what-if edit can make any position.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace glassbox::solver {

using Cells = std::uint32_t;

constexpr Cells bit(int cell) {
    return Cells{1} << cell;
}

std::vector<int> cellsIn(Cells cells);

enum class Mark { X, O };

constexpr Mark other(Mark mark) {
    return mark == Mark::X ? Mark::O : Mark::X;
}

constexpr const char* nameOf(Mark mark) {
    return mark == Mark::X ? "X" : "O";
}

struct Line {
    Cells cells = 0;
    std::string name; ///< Such as "row 2".
};

/// Rows, then columns, then the two diagonals. `size` is 3 or 4.
std::span<const Line> linesOf(int size);

struct Position {
    int size = 3;
    Cells x = 0;
    Cells o = 0;
    Mark toMove = Mark::X;

    bool operator==(const Position&) const = default;

    int cellCount() const { return size * size; }
    Cells held(Mark mark) const { return mark == Mark::X ? x : o; }
    Cells empty() const { return (bit(cellCount()) - 1) & ~(x | o); }
    std::optional<Mark> at(int cell) const;
    Position after(int cell) const;

    /// A line that the mark holds whole.
    const Line* lineOf(Mark mark) const;
    bool isOver() const;
    /// The empty cells where the mark would complete a line.
    Cells threats(Mark mark) const;
    /// How many lines through the cell the mark could still complete.
    int openLines(int cell, Mark mark) const;
};

} // namespace glassbox::solver
