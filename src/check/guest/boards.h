// What judging the two tic-tac-toe assignments has in common.
#pragma once

#include "check/guest/judge.h"
#include "solver/position.h"

#include <unordered_set>

namespace glassbox::guest {

using solver::bit;
using solver::Cells;

/// Every position that a game can reach, with no table of them.
class Positions {
public:
    Positions(int size, Shard shard);

    int size() const { return size_; }
    /// 1 for X, -1 for O, or 0.
    int winner(Cells x, Cells o) const { return lines_[x] != 0 ? 1 : lines_[o] != 0 ? -1 : 0; }
    /// A bit for each whole line, in the order of solver::linesOf.
    unsigned linesIn(Cells cells) const { return lines_[cells]; }

    /// Calls `visit(current)` for each with that many marks, until a earlyEnd ends the trial.
    void tryEach(int marks, Trial& trial, auto visit) {
        if (trial.isOver()) {
            return;
        }
        const EarlyEnd earlyEnd = guarded([&] {
            for (Cells taken : takenByCount_[marks]) {
                for (Cells x = taken;; x = (x - 1) & taken) {
                    if (counts_[x] == (marks + 1) / 2 && canBeReached(x, taken ^ x, marks)) {
                        current_.x = x;
                        current_.o = taken ^ x;
                        heartbeat = heartbeat + 1;
                        visit(current_);
                    }
                    if (x == 0 || trial.isOver()) {
                        break;
                    }
                }
            }
        });
        if (earlyEnd) {
            trial.endedEarly(current_, earlyEnd);
        }
        current_ = {};
    }

private:
    /// Only the last mover may have a line, and all their lines must share the last mark.
    bool canBeReached(Cells x, Cells o, int marks) const {
        return lines_[marks % 2 == 1 ? o : x] == 0 && oneMoveWins_[marks % 2 == 1 ? x : o] != 0;
    }

    int size_;
    std::vector<std::vector<Cells>> takenByCount_;
    // These three have an entry for each set of cells.
    std::vector<std::uint8_t> counts_;
    std::vector<std::uint16_t> lines_;
    std::vector<std::uint8_t> oneMoveWins_;
    Case current_;
};

/// Judges a function that names the winner, and looks for a pattern in its mistakes.
class WinnerTrial : public Trial {
public:
    WinnerTrial(std::string function, const Positions& positions, int secondPlayer);

    void judge(const Case& position, int actual);

private:
    const Positions& positions_;
    int secondPlayer_;
};

/// Judges a function that prints the board, whatever else it prints round the marks.
class PrintTrial : public Trial {
public:
    PrintTrial(std::string function, int size) : Trial(std::move(function)), size_(size) {}

    /// True if the output has `usual` in it, the board as the handout prints it.
    bool judge(const Case& position, const std::string& usual);

private:
    int size_;
    std::unordered_set<std::string> seen_;
};

} // namespace glassbox::guest
