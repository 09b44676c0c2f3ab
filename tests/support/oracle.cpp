#include "support/oracle.h"

#include <vector>

namespace glassbox::test {
namespace {

char opponent(char mover) {
    return mover == 'X' ? 'O' : 'X';
}

int codeOf(const Cells& cells) {
    int code = 0;
    for (char cell : cells) {
        code = code * 3 + (cell == '.' ? 0 : cell == 'X' ? 1 : 2);
    }
    return code;
}

void walk(Cells& cells, char mover, std::vector<bool>& seen,
          const std::function<void(const Cells&, char)>& visit) {
    const int code = codeOf(cells);
    if (seen[code]) {
        return;
    }
    seen[code] = true;
    visit(cells, mover);
    if (winnerOf(cells) != '.') {
        return;
    }
    for (char& cell : cells) {
        if (cell == '.') {
            cell = mover;
            walk(cells, opponent(mover), seen, visit);
            cell = '.';
        }
    }
}

constexpr int allCodes = 43'046'721;
constexpr signed char unknown = 2;

int plainValue(Cells& cells, int code, char mover, std::vector<signed char>& table,
               long& positions) {
    if (table[code] != unknown) {
        return table[code];
    }
    ++positions;
    int best = winnerOf(cells) != '.' ? -1 : cells.find('.') == Cells::npos ? 0 : -2;
    const bool over = best != -2;
    for (int cell = 0, weight = 1; cell < 16 && !over; ++cell, weight *= 3) {
        if (cells[cell] == '.') {
            cells[cell] = mover;
            best = std::max(best, -plainValue(cells, code + weight * (mover == 'X' ? 1 : 2),
                                              opponent(mover), table, positions));
            cells[cell] = '.';
        }
    }
    table[code] = static_cast<signed char>(best);
    return best;
}

} // namespace

char winnerOf(const Cells& cells) {
    const int size = cells.size() == 9 ? 3 : 4;
    const auto holder = [&](int first, int stride) {
        for (int i = 1; i < size; ++i) {
            if (cells[first + i * stride] != cells[first]) {
                return '.';
            }
        }
        return cells[first];
    };
    char winner = holder(0, size + 1) != '.' ? cells[0] : holder(size - 1, size - 1);
    for (int i = 0; i < size && winner == '.'; ++i) {
        winner = holder(i * size, 1) != '.' ? cells[i * size] : holder(i, size);
    }
    return winner;
}

void forEachPosition(int size, const std::function<void(const Cells&, char)>& visit) {
    Cells cells(size * size, '.');
    std::vector<bool> seen(size == 3 ? 19'683 : allCodes);
    walk(cells, 'X', seen, visit);
}

Prospect Minimax::of(const Cells& cells, char mover) {
    if (const char winner = winnerOf(cells); winner != '.') {
        return {winner == mover ? 1 : -1, 0};
    }
    if (const auto found = known_.find(cells + mover); found != known_.end()) {
        return found->second;
    }
    Prospect best;
    bool any = false;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell] == '.') {
            const Prospect reply = of(Cells(cells).replace(cell, 1, 1, mover), opponent(mover));
            const Prospect mine{-reply.sign, reply.plies + 1};
            if (!any || mine.sign > best.sign ||
                (mine.sign == best.sign && mine.sign * mine.plies < best.sign * best.plies)) {
                best = mine;
            }
            any = true;
        }
    }
    return known_[cells + mover] = best;
}

PlainCensus plainCensus() {
    Cells cells(16, '.');
    std::vector<signed char> table(allCodes, unknown);
    PlainCensus census{0, table.size()};
    plainValue(cells, 0, 'X', table, census.positions);
    return census;
}

} // namespace glassbox::test
