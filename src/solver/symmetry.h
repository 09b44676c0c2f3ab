// The eight ways to turn and flip a board.
#pragma once

#include "solver/position.h"

#include <algorithm>
#include <array>
#include <bit>

namespace glassbox::solver {

/// One player's cells in the low half, and the other's in the high half.
using Key = std::uint32_t;

/// A position's key under each symmetry. The least stands for them all.
struct Images {
    std::array<Key, 8> keys{};

    Key least() const { return *std::min_element(keys.begin(), keys.end()); }
};

class Symmetries {
public:
    explicit Symmetries(int size) {
        for (int cell = 0; cell < size * size; ++cell) {
            for (int way = 0; way < 8; ++way) {
                const int row = (way & 1) != 0 ? size - 1 - cell / size : cell / size;
                const int column = (way & 2) != 0 ? size - 1 - cell % size : cell % size;
                const int image = (way & 4) != 0 ? column * size + row : row * size + column;
                ofBit_[cell].keys[way] = bit(image);
                ofBit_[cell + 16].keys[way] = bit(image + 16);
            }
        }
    }

    /// The images once that bit of the key is set too.
    Images with(Images images, int keyBit) const {
        for (std::size_t way = 0; way < 8; ++way) {
            images.keys[way] |= ofBit_[keyBit].keys[way];
        }
        return images;
    }

    Images of(Key key) const {
        Images images;
        for (; key != 0; key &= key - 1) {
            images = with(images, std::countr_zero(key));
        }
        return images;
    }

    /// Only the symmetries that leave the key as it is, each repeated to make eight.
    Symmetries fixing(Key key) const {
        std::vector<std::size_t> ways;
        for (std::size_t way = 0; way < 8; ++way) {
            if (of(key).keys[way] == key) {
                ways.push_back(way);
            }
        }
        Symmetries kept = *this;
        for (std::size_t keyBit = 0; keyBit < ofBit_.size(); ++keyBit) {
            for (std::size_t way = 0; way < 8; ++way) {
                kept.ofBit_[keyBit].keys[way] = ofBit_[keyBit].keys[ways[way % ways.size()]];
            }
        }
        return kept;
    }

private:
    std::array<Images, 32> ofBit_{};
};

} // namespace glassbox::solver
