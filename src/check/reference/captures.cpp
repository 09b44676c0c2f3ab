#include "check/reference/captures.h"

#include <regex>

namespace glassbox::check {
namespace {

/// GCC's matcher has no limits of its own: it may backtrack for years, or overflow the stack.
class Allowance {
public:
    void spendOneTry() {
        constexpr std::uintptr_t mostStack = 6 << 20;
        if (--triesLeft_ == 0 || stackPosition() + mostStack < stackStart_) {
            throw MatchTooHard();
        }
    }

private:
    static std::uintptr_t stackPosition() {
        return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    }

    std::size_t triesLeft_ = 30'000'000; ///< Enough to try `.*` from each byte of a line of 4,000.
    std::uintptr_t stackStart_ = stackPosition();
};

/// It is not a part of Place, since larger places would use up the stack sooner.
thread_local Allowance allowance;

/// A place in an output. The matcher compares its place with the end before each try.
struct Place {
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at = nullptr;

    const char& operator*() const { return *at; }
    Place& operator++() { return *this = {at + 1}; }
    Place& operator--() { return *this = {at - 1}; }
    bool operator==(const Place& other) const {
        allowance.spendOneTry();
        return at == other.at;
    }
};

std::vector<trace::Extent> capturesIn(std::string_view output, const std::regex& pattern) try {
    allowance = {};
    const Place start{output.data()};
    const Place end{start.at + std::min(output.size(), mostBytesMatched)};
    std::vector<trace::Extent> parts;
    for (std::regex_iterator<Place> match(start, end, pattern), last; match != last; ++match) {
        for (std::size_t group = match->size() > 1 ? 1 : 0; group < match->size(); ++group) {
            if (const auto& part = (*match)[group]; part.matched && part.first != part.second) {
                parts.push_back({static_cast<std::uint32_t>(part.first.at - start.at),
                                 static_cast<std::uint32_t>(part.second.at - start.at)});
            }
        }
    }
    return parts;
} catch (const std::regex_error&) { // The browser's matcher has a limit of its own.
    throw MatchTooHard();
}

} // namespace

Captures capturesOf(const std::string& expression, bool anyCase) {
    constexpr std::size_t longestExpression = 1000;
    if (expression.size() > longestExpression) {
        throw BadInput("`match` may have at most {} characters.", longestExpression);
    }
    // The library lets a count or a group's number overflow.
    if (std::regex_search(expression, std::regex(R"((\\|\{(\d*,)?)\d{9})"))) {
        throw BadInput("`match` has a count that is far too large.");
    }
    try {
        const auto flags = std::regex::ECMAScript | std::regex::multiline;
        return [pattern = std::regex(expression, anyCase ? flags | std::regex::icase : flags)](
                   std::string_view output) { return capturesIn(output, pattern); };
    } catch (const std::regex_error& error) {
        throw BadInput("`match` is not a regular expression as JavaScript has them: {}",
                       error.what());
    }
}

} // namespace glassbox::check
