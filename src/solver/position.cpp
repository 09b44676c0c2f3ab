#include "solver/position.h"

#include <algorithm>
#include <bit>

namespace glassbox::solver {
namespace {

std::vector<Line> makeLines(int size) {
    std::vector<Line> lines;
    const auto add = [&](std::string name, int first, int stride) {
        Line& line = lines.emplace_back(Line{0, std::move(name)});
        for (int i = 0; i < size; ++i) {
            line.cells |= bit(first + i * stride);
        }
    };
    for (int i = 0; i < size; ++i) {
        add("row " + std::to_string(i + 1), i * size, 1);
    }
    for (int i = 0; i < size; ++i) {
        add("column " + std::to_string(i + 1), i, size);
    }
    add("the falling diagonal", 0, size + 1);
    add("the rising diagonal", size - 1, size - 1);
    return lines;
}

} // namespace

std::vector<int> cellsIn(Cells cells) {
    std::vector<int> list;
    for (; cells != 0; cells &= cells - 1) {
        list.push_back(std::countr_zero(cells));
    }
    return list;
}

std::span<const Line> linesOf(int size) {
    static const std::vector<Line> small = makeLines(3);
    static const std::vector<Line> large = makeLines(4);
    return size == 3 ? small : large;
}

std::optional<Mark> Position::at(int cell) const {
    if (((x | o) & bit(cell)) == 0) {
        return std::nullopt;
    }
    return (x & bit(cell)) != 0 ? Mark::X : Mark::O;
}

Position Position::after(int cell) const {
    Position next = *this;
    (toMove == Mark::X ? next.x : next.o) |= bit(cell);
    next.toMove = other(toMove);
    return next;
}

const Line* Position::lineOf(Mark mark) const {
    const auto lines = linesOf(size);
    const auto whole =
        std::ranges::find_if(lines, [&](const Line& it) { return (it.cells & ~held(mark)) == 0; });
    return whole == lines.end() ? nullptr : &*whole;
}

bool Position::isOver() const {
    return empty() == 0 || lineOf(Mark::X) != nullptr || lineOf(Mark::O) != nullptr;
}

Cells Position::threats(Mark mark) const {
    Cells cells = 0;
    for (const Line& line : linesOf(size)) {
        if (const Cells missing = line.cells & ~held(mark); std::has_single_bit(missing)) {
            cells |= missing;
        }
    }
    return cells & empty();
}

int Position::openLines(int cell, Mark mark) const {
    return static_cast<int>(std::ranges::count_if(linesOf(size), [&](const Line& it) {
        return (it.cells & bit(cell)) != 0 && (it.cells & held(other(mark))) == 0;
    }));
}

} // namespace glassbox::solver
