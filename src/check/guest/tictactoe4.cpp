#include "check/guest/boards.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace glassbox::guest {
namespace {

/// curr_player, then the points.
using Board = std::array<int, 17>;

Board boardOf(const Case& position, int player) {
    static const auto rows = [] {
        std::array<std::array<int, 4>, 256> table{};
        for (int both = 0; both < 256; ++both) {
            for (int i = 0; i < 4; ++i) {
                table[both][i] = (both >> i & 1) - (both >> (i + 4) & 1);
            }
        }
        return table;
    }();
    Board board{player};
    for (int shift = 0; shift < 16; shift += 4) {
        const auto& row = rows[(position.x >> shift & 15) | (position.o >> shift & 15) << 4];
        std::memcpy(&board[1 + shift], row.data(), sizeof row);
    }
    return board;
}

std::string truth(bool value) {
    return value ? "true" : "false";
}

/// The points in which `board` differs from `other`.
std::string differences(const Board& board, const Board& other) {
    std::string text;
    for (int i = 0; i < 16; ++i) {
        if (board[i + 1] != other[i + 1] && text.size() < 40) {
            text += (text.empty() ? "points[" : ", points[") + std::to_string(i) +
                    "] = " + std::to_string(board[i + 1]);
        }
    }
    return text.empty() ? "no point changed" : text;
}

int transposed(int cell) {
    return cell % 4 * 4 + cell / 4;
}

void judgeInitBoard() {
    Trial trial("initBoard");
    for (int leftover : {7, -1, 0}) {
        Board board;
        board.fill(leftover);
        if (const EarlyEnd earlyEnd = guarded([&] { gb_initBoard(board.data()); })) {
            return trial.endedEarly({}, earlyEnd);
        }
        const Board expected{1};
        const auto wrong = std::ranges::mismatch(board, expected).in1 - board.begin();
        if (trial.count(board != expected)) {
            const std::string name =
                wrong == 0 ? "curr_player" : "points[" + std::to_string(wrong - 1) + "]";
            trial.wrong({}, name + " = " + std::to_string(expected[wrong]),
                        board[wrong] == leftover ? name + " is never set"
                                                 : name + " = " + std::to_string(board[wrong]));
        }
    }
}

class Judge4 {
public:
    explicit Judge4(Shard shard) : positions_(4, shard) {
        isEmpty_.patterns = {{"acts as if x and y were swapped"},
                             {"is wrong about some point of every board"}};
        mark_.patterns = {{"acts as if x and y were swapped"},
                          {"never changes the caller's board"},
                          {"never gets a move of O's right"}};
    }

    void run() {
        for (int marks = 0; marks <= 16; ++marks) {
            player_ = marks % 2 == 0 ? 1 : -1;
            positions_.tryEach(marks, winner_, [&](Case& it) { tryWinner(it); });
            positions_.tryEach(marks, isEmpty_, [&](Case& it) { tryIsEmpty(it); });
            positions_.tryEach(marks, mark_, [&](Case& it) { tryMark(it); });
            positions_.tryEach(marks, boardFull_, [&](Case& it) {
                const bool full = gb_boardFull(boardOf(it, player_).data());
                if (boardFull_.count(full != (marks == 16))) {
                    boardFull_.wrong(it, truth(!full), truth(full));
                }
            });
            if (gb_printBoard != nullptr) {
                positions_.tryEach(marks, printBoard_, [&](Case& it) {
                    if (marks <= 2 || ++passedOver_ % 4999 == 0) {
                        tryPrintBoard(it);
                    }
                });
                console.reset("", false);
            }
        }
    }

private:
    void tryWinner(const Case& position) {
        const int justMoved = position.x == 0 ? 1 : -player_;
        const int actual = gb_winner(boardOf(position, justMoved).data());
        winner_.judge(position, actual);
        if (actual != 0 && gb_winner(boardOf(position, -justMoved).data()) != actual) {
            winner_.advise(
                "Its answer depends on `curr_player`. That works only while `main` calls "
                "it before switching players; looking for both players is safer.");
        }
    }

    void tryIsEmpty(Case& position) {
        Board board = boardOf(position, player_);
        const Cells empty = ~(position.x | position.o);
        bool failed = false;
        for (position.cell = 0; position.cell < 16; ++position.cell) {
            const int cell = position.cell;
            const bool actual = gb_isEmpty(board.data(), cell % 4 + 1, cell / 4 + 1);
            if (actual != ((empty & bit(cell)) != 0)) {
                isEmpty_.patterns[0].count(actual == ((empty & bit(transposed(cell))) != 0));
                if (!std::exchange(failed, true) && isEmpty_.count(true)) {
                    isEmpty_.wrong(position, truth(!actual), truth(actual));
                }
            }
        }
        isEmpty_.patterns[1].count(failed);
        if (!failed) {
            isEmpty_.count(false);
        }
    }

    void tryMark(Case& position) {
        const Cells empty = ~(position.x | position.o) & 0xFFFF;
        if (empty == 0 || positions_.winner(position.x, position.o) != 0) {
            return;
        }
        const Board before = boardOf(position, player_);
        Board board = before;
        bool failed = false;
        for (Cells rest = empty; rest != 0; rest &= rest - 1) {
            const int cell = position.cell = std::countr_zero(rest);
            gb_mark(board.data(), cell % 4 + 1, cell / 4 + 1);
            const int marked = std::exchange(board[cell + 1], 0);
            if (marked == player_ && board == before) {
                continue;
            }
            board[cell + 1] = marked;
            if (explainMark(position, before, board, failed)) {
                failed = true;
            }
            board = before;
        }
        if (!failed) {
            mark_.count(false);
        }
        if (player_ == -1) {
            mark_.patterns[2].count(failed);
        }
    }

    /// False if all that is unusual is that it switched players.
    bool explainMark(const Case& position, const Board& before, Board after, bool counted) {
        Board expected = before;
        expected[position.cell + 1] = player_;
        const int player = std::exchange(after[0], player_);
        if (after == expected && player == -player_) {
            mark_.advise(
                "It also switches players. The handout does not ask for that, and a `main` "
                "that switches them too would give every turn to X.");
            return false;
        }
        Board swapped = before;
        swapped[transposed(position.cell) + 1] = player_;
        mark_.patterns[0].count(after == swapped);
        mark_.patterns[1].count(after == before);
        if (!counted && mark_.count(true)) {
            mark_.wrong(position, differences(expected, before),
                        after == expected ? "curr_player = " + std::to_string(player)
                                          : differences(after, before));
        }
        return true;
    }

    void tryPrintBoard(const Case& position) {
        std::string usual;
        for (int cell = 0; cell < 16; ++cell) {
            usual += (position.x & bit(cell)) != 0   ? "|X"
                     : (position.o & bit(cell)) != 0 ? "|O"
                                                     : "| ";
            usual += cell % 4 == 3 ? "|\n" : "";
        }
        console.reset("", true);
        gb_printBoard(boardOf(position, player_).data());
        console.output += '\n';
        if (!printBoard_.judge(position, usual) && position.x == 0) {
            printBoard_.advise("It does not print the board as the starter code's does.");
        }
    }

    Positions positions_;
    int player_ = 1;
    long passedOver_ = 0;
    WinnerTrial winner_{"winner", positions_, -1};
    Trial isEmpty_{"isEmpty"};
    Trial mark_{"mark"};
    Trial boardFull_{"boardFull"};
    PrintTrial printBoard_{"printBoard", 4};
};

} // namespace

void judgeTicTacToe4(Shard shard) {
    if (shard.index == 0) {
        judgeInitBoard();
    }
    Judge4(shard).run();
}

} // namespace glassbox::guest
