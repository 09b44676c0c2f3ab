// Goes ply by ply, keeping one position of each class of symmetric ones, with the number of games
// that lead to any member of the class. Only two plies are held at a time.
#include "solver/census.h"

#include "solver/symmetry.h"

namespace glassbox::solver {
namespace {

/// An open-addressed table from a class's key to its games. A slot with no games is free.
class Layer {
public:
    explicit Layer(std::size_t expected) : slots_(std::bit_ceil(expected + expected / 2 + 2)) {}

    void forEach(auto visit) const {
        for (const Slot& slot : slots_) {
            if (slot.games != 0) {
                visit(slot.key, slot.games);
            }
        }
    }

    /// Starts fetching the key's slot, so that several cache misses can overlap.
    void expect(Key key) const { __builtin_prefetch(&slots_[homeOf(key)]); }

    void add(Key key, std::uint64_t games) {
        if (4 * count_ >= 3 * slots_.size()) {
            Layer larger(slots_.size());
            forEach([&](Key held, std::uint64_t sum) { larger.add(held, sum); });
            *this = std::move(larger);
        }
        std::size_t at = homeOf(key);
        while (slots_[at].key != key && slots_[at].games != 0) {
            at = (at + 1) & (slots_.size() - 1);
        }
        count_ += slots_[at].games == 0 ? 1 : 0;
        slots_[at] = {slots_[at].games + games, key};
    }

    std::size_t count() const { return count_; }
    std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

private:
    struct Slot {
        std::uint64_t games = 0;
        Key key = 0;
    };

    std::size_t homeOf(Key key) const {
        return (key * 0x9E3779B97F4A7C15) >> 40 & (slots_.size() - 1);
    }

    std::vector<Slot> slots_;
    std::size_t count_ = 0;
};

/// For every set of cells, whether it holds a line.
std::vector<bool> winningSets(int size) {
    std::vector<bool> wins(bit(size * size));
    for (Cells cells = 0; cells < wins.size(); ++cells) {
        wins[cells] = std::ranges::any_of(linesOf(size),
                                          [&](const Line& it) { return (it.cells & ~cells) == 0; });
    }
    return wins;
}

} // namespace

std::optional<Census> takeCensus(const Position& start, const Progress& goOn) {
    const Key startKey = start.x | start.o << 16;
    const Symmetries symmetries = Symmetries(start.size).fixing(startKey);
    const auto wins = winningSets(start.size);
    const int plies = std::popcount(start.empty());
    Census census;
    Layer layer(1);
    layer.add(startKey, 1);
    for (int ply = 0; layer.count() > 0; ++ply) {
        if (goOn && !goOn(static_cast<double>(ply) / (plies + 1))) {
            return std::nullopt;
        }
        const int half = (start.toMove == Mark::X) == (ply % 2 == 0) ? 0 : 16;
        // Each position has a child for each empty cell, and a parent for each of the mover's
        // marks.
        Layer next(layer.count() * (plies - ply) / (ply / 2 + 1));
        std::uint64_t positions = 0;
        layer.forEach([&](Key key, std::uint64_t games) {
            const Images images = symmetries.of(key);
            const auto members = 8 / std::ranges::count(images.keys, key);
            const Cells empty = start.empty() & ~(key | key >> 16);
            positions += members;
            if (wins[key & 0xFFFF] || wins[key >> 16] || empty == 0) {
                (wins[key & 0xFFFF] ? census.xWins
                 : wins[key >> 16]  ? census.oWins
                                    : census.draws) += members;
                census.games += games;
                return;
            }
            std::array<Key, 16> children{};
            std::size_t count = 0;
            for (Cells rest = empty; rest != 0; rest &= rest - 1) {
                children[count] = symmetries.with(images, std::countr_zero(rest) + half).least();
                next.expect(children[count++]);
            }
            for (Key child : std::span(children).first(count)) {
                next.add(child, games);
            }
        });
        census.byPly.push_back(positions);
        census.positions += positions;
        census.classes += layer.count();
        census.peakBytes = std::max(census.peakBytes, layer.bytes() + next.bytes());
        layer = std::move(next);
    }
    return census;
}

} // namespace glassbox::solver
