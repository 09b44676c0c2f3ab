#include "ui/widgets/editor/lines.h"

#include <algorithm>

namespace glassbox::ui {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

bool continuesLetter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

} // namespace

std::string_view firstLetter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.empty() ? 0 : text[0]);
    const std::size_t length = lead < 0xC2 || lead > 0xF4 ? 1
                               : lead < 0xE0              ? 2
                               : lead < 0xF0              ? 3
                                                          : 4;
    const bool whole = length <= text.size() &&
                       std::all_of(text.begin() + 1, text.begin() + length, continuesLetter);
    return text.substr(0, whole ? length : 1);
}

std::size_t columnAfter(std::string_view text, std::size_t column) {
    for (std::size_t at = 0; at < text.size();) {
        column += text[at] == '\t' ? tabWidth - column % tabWidth : 1;
        at += static_cast<unsigned char>(text[at]) < 0x80 ? 1 : firstLetter(text.substr(at)).size();
    }
    return column;
}

Lines::Lines(std::string bytes) : bytes_(std::move(bytes)) {
    findStarts();
}

void Lines::replace(std::size_t at, std::size_t length, std::string_view with) {
    bytes_.replace(at, length, with);
    findStarts();
}

void Lines::findStarts() {
    starts_.assign(1, bytes_.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    for (auto at = bytes_.find('\n'); at != std::string::npos; at = bytes_.find('\n', at + 1)) {
        starts_.push_back(at + 1);
    }
}

std::size_t Lines::lineOf(std::size_t at) const {
    return std::upper_bound(starts_.begin() + 1, starts_.end(), at) - starts_.begin() - 1;
}

std::size_t Lines::end(std::size_t line) const {
    if (line + 1 == count()) {
        return bytes_.size();
    }
    const std::size_t feed = starts_[line + 1] - 1;
    return feed > 0 && bytes_[feed - 1] == '\r' ? feed - 1 : feed;
}

std::string_view Lines::between(std::size_t from, std::size_t to) const {
    return std::string_view(bytes_).substr(from, to - from);
}

std::string_view Lines::indent(std::size_t line) const {
    return text(line).substr(0, text(line).find_first_not_of(" \t"));
}

std::size_t Lines::snapped(std::size_t at) const {
    const std::size_t line = lineOf(at);
    at = std::clamp(at, start(line), end(line));
    for (std::size_t back = 1; back <= std::min<std::size_t>(3, at - start(line)); ++back) {
        if (firstLetter(between(at - back, end(line))).size() > back) {
            return at - back;
        }
    }
    return at;
}

std::size_t Lines::before(std::size_t at) const {
    return at == 0 ? 0 : snapped(at - 1);
}

std::size_t Lines::after(std::size_t at) const {
    const std::size_t line = lineOf(at);
    return at == end(line) && line + 1 < count() ? start(line + 1)
                                                 : at + firstLetter(between(at, end(line))).size();
}

std::size_t Lines::columnOf(std::size_t at) const {
    return columnAfter(between(start(lineOf(at)), at));
}

std::size_t Lines::atColumn(std::size_t line, double column) const {
    std::string_view rest = text(line);
    for (std::size_t left = 0; !rest.empty();) {
        const std::string_view letter = firstLetter(rest);
        const std::size_t right = columnAfter(letter, left);
        if (2 * column <= static_cast<double>(left + right)) {
            break;
        }
        rest.remove_prefix(letter.size());
        left = right;
    }
    return end(line) - rest.size();
}

} // namespace glassbox::ui
