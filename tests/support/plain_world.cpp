// Linked into plain builds, so that their chance and clock are those of a Script with seed 1. They
// are weak because a program may use one of the names for something else.
#include <cstdlib>
#include <ctime>
#include <random>

namespace {

std::mt19937& generator() {
    static std::mt19937 generator(1);
    return generator;
}

} // namespace

extern "C" [[gnu::weak]] int rand() noexcept {
    return static_cast<int>(generator()() >> 1);
}

extern "C" [[gnu::weak]] void srand(unsigned seed) noexcept {
    generator().seed(seed);
}

extern "C" [[gnu::weak]] std::time_t time(std::time_t* copy) noexcept {
    return copy != nullptr ? *copy = 1 : 1;
}
