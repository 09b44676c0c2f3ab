#include "check/guest/boards.h"

#include <algorithm>
#include <array>
#include <bit>
#include <sys/mman.h>
#include <unistd.h>

namespace glassbox::guest {
namespace {

using Grid = char (*)[3];

std::string textOf(const Case& position) {
    std::string cells;
    for (int cell = 0; cell < 9; ++cell) {
        cells += (position.x & bit(cell)) != 0 ? 'X' : (position.o & bit(cell)) != 0 ? 'O' : '.';
    }
    return cells;
}

/// The compiler cannot check an array parameter's first index. So the board lies against
/// forbidden memory: at the end of a page, or else at the start of one.
Grid place(const std::string& cells, bool atEnd = true) {
    static const std::size_t page = sysconf(_SC_PAGESIZE);
    static char* const usable = [] {
        auto* pages = static_cast<char*>(
            mmap(nullptr, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
        mprotect(pages + page, page, PROT_READ | PROT_WRITE);
        return pages + page;
    }();
    char* first = atEnd ? usable + page - 9 : usable;
    cells.copy(first, 9);
    return reinterpret_cast<Grid>(first);
}

/// Nine ways to answer the prompt, one for each cell.
using Format = std::array<std::string, 9>;

std::vector<Format> usualFormats() {
    std::vector<Format> formats;
    const auto add = [&](auto spell) {
        Format& format = formats.emplace_back();
        for (int cell = 0; cell < 9; ++cell) {
            format[cell] = spell(static_cast<char>(cell / 3), static_cast<char>(cell % 3)) + "\n";
        }
    };
    const auto from = [](char first, int count) {
        return std::string(1, static_cast<char>(first + count));
    };
    // Some programs first throw away the rest of the line before.
    for (const char* lead : {"", "\n"}) {
        for (char base : {'1', '0'}) {
            for (const char* gap : {" ", "\n", ",", ""}) {
                for (char rows : {base, 'A', 'a'}) {
                    add([&](char row, char column) {
                        return lead + from(rows, row) + gap + from(base, column);
                    });
                }
            }
            add([&](char row, char column) { return lead + from(base, row * 3 + column); });
        }
    }
    return formats;
}

struct Entry {
    std::string board;
    EarlyEnd earlyEnd;
};

Entry enter(const std::string& before, int player, const std::string& input) {
    Grid grid = place(before);
    console.reset(input, true);
    EarlyEnd earlyEnd = guarded([&] {
        litterStack();
        gb_enter_symbol(grid, player);
    });
    return {{grid[0], 9}, std::move(earlyEnd)};
}

std::string changes(const std::string& before, const std::string& after) {
    std::string text;
    for (int cell = 0; cell < 9; ++cell) {
        if (before[cell] != after[cell]) {
            text += (text.empty() ? "" : ", ") +
                    ("tictactoe[" + std::to_string(cell / 3) + "][" + std::to_string(cell % 3) +
                     "] = '" + after[cell] + "'");
        }
    }
    return text.empty() ? "no cell changed" : text;
}

/// How a format fares on the empty board.
struct Fit {
    Format byCell; ///< Empty for a cell that no answer marks.
    int cells = 0;
    std::string misfit; ///< The first answer that marks no cell of its own.
    int spills = 0;     ///< Answers that change several cells.
};

Fit fitOf(const Format& format) {
    const std::string empty(9, '.');
    Fit fit;
    for (const std::string& input : format) {
        const Entry entry = enter(empty, 1, input);
        const auto cell = entry.board.find_first_not_of('.');
        const auto changed = 9 - std::ranges::count(entry.board, '.');
        fit.spills += changed > 1 ? 1 : 0;
        if (changed == 1 && fit.byCell[cell].empty()) {
            fit.byCell[cell] = input;
            ++fit.cells;
        } else if (fit.misfit.empty()) {
            fit.misfit = input;
        }
        // An endless loop takes a while to notice, so it rules the format out at once.
        if (entry.earlyEnd.kind == EarlyEnd::Kind::EndlessLoop) {
            break;
        }
    }
    return fit;
}

/// Every free cell, alone and after answers that name taken ones.
void tryEntries(Trial& trial, Case position, int player, const Format& byCell) {
    const std::string before = textOf(position);
    std::vector<std::pair<std::string, int>> entries;
    std::string refused;
    for (int cell = 0; cell < 9; ++cell) {
        const bool free = before[cell] == '.';
        const int target = free ? cell : static_cast<int>(before.find('.'));
        entries.emplace_back((free ? "" : byCell[cell]) + byCell[target], target);
        refused += free ? "" : byCell[cell];
    }
    entries.emplace_back(refused + byCell[before.find('.')], before.find('.'));

    for (const auto& [input, cell] : entries) {
        std::string expected = before;
        expected[cell] = player == 1 ? 'X' : 'O';
        position.input = input;
        position.cell = cell;
        const Entry entry = enter(before, player, input);
        if (entry.earlyEnd && entry.earlyEnd.kind != EarlyEnd::Kind::Starved) {
            return trial.endedEarly(position, entry.earlyEnd);
        }
        if (entry.board != expected) {
            if (trial.count(true)) {
                trial.wrong(position, changes(before, expected), changes(before, entry.board));
            }
            return;
        }
    }
    trial.count(false);
}

/// Two faults show even though no answer has marked a free cell.
void judgeWithoutFormat(Trial& trial) {
    const std::string before = "X........";
    for (const Format& format : usualFormats()) {
        const Entry entry = enter(before, 2, format[0]);
        const bool deaf = !entry.earlyEnd && console.consumed == 0;
        if ((deaf || entry.board[0] != 'X') && trial.count(true)) {
            return trial.wrong({.x = 1, .input = format[0]}, "it asks again",
                               deaf ? "it returns without reading anything"
                                    : changes(before, entry.board));
        }
        if (entry.earlyEnd.kind == EarlyEnd::Kind::EndlessLoop) {
            break;
        }
    }
    trial.unchecked("None of the usual ways to type a position fits it.");
}

void judgeEnterSymbol(const std::vector<Case>& unfinished) {
    constexpr int clearFit = 3; // A whole row or column.
    Trial trial("enter_symbol");
    Fit best;
    for (const Format& format : usualFormats()) {
        if (const Fit fit = fitOf(format); fit.cells + fit.spills > best.cells + best.spills) {
            best = fit;
        }
        if (best.cells == 9) {
            break;
        }
    }
    if (best.cells + best.spills < clearFit) {
        return judgeWithoutFormat(trial);
    }
    if (best.cells < 9) {
        const Entry entry = enter(std::string(9, '.'), 1, best.misfit);
        const Case failing{.input = best.misfit};
        if (entry.earlyEnd && entry.earlyEnd.kind != EarlyEnd::Kind::Starved) {
            return trial.endedEarly(failing, entry.earlyEnd);
        }
        trial.count(true);
        return trial.wrong(failing, "one cell marked, which no other answer marks",
                           changes(std::string(9, '.'), entry.board));
    }
    for (const Case& position : unfinished) {
        if (!trial.isOver()) {
            tryEntries(trial, position, std::popcount(position.x | position.o) % 2 + 1,
                       best.byCell);
        }
    }
    if (!trial.isOver() &&
        enter(std::string(9, '.'), 1, "x\n" + best.byCell[0]).earlyEnd.isEndless()) {
        trial.advise("A letter sends it into an endless loop. After a failed read, clear the error "
                     "and throw the line away: `cin.clear(); cin.ignore(1000, '\\n');`");
    }
}

} // namespace

void judgeTicTacToe3() {
    Positions positions(3, {});
    WinnerTrial winner("if_winner", positions, 2);
    PrintTrial print("print_board", 3);
    Trial listing("");
    std::vector<Case> unfinished;
    for (int marks = 0; marks <= 9; ++marks) {
        console.reset("", false);
        if (gb_if_winner != nullptr) {
            positions.tryEach(marks, winner, [&](const Case& it) {
                gb_if_winner(place(textOf(it), false));
                Grid grid = place(textOf(it));
                litterStack();
                winner.judge(it, gb_if_winner(grid));
            });
        }
        if (gb_print_board != nullptr) {
            positions.tryEach(marks, print, [&](const Case& it) {
                const std::string cells = textOf(it);
                for (bool atEnd : {false, true}) {
                    console.reset("\n\n", true);
                    gb_print_board(place(cells, atEnd));
                }
                console.output += '\n';
                print.judge(it, cells.substr(0, 3) + "\n" + cells.substr(3, 3) + "\n" +
                                    cells.substr(6) + "\n");
                if (marks == 0 && std::ranges::count(console.output, '.') < 9) {
                    print.advise("The handout asks for a '.' in each free position.");
                }
            });
        }
        positions.tryEach(marks, listing, [&](const Case& it) {
            if (marks < 9 && positions.winner(it.x, it.o) == 0) {
                unfinished.push_back(it);
            }
        });
    }
    if (gb_enter_symbol != nullptr) {
        judgeEnterSymbol(unfinished);
    }
}

} // namespace glassbox::guest
