// A file's bytes, seen as lines of letters. Every place in it is an offset in bytes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glassbox::ui {

inline constexpr std::size_t tabWidth = 4;

/// The first letter of some text: one character of UTF-8, or else one byte.
std::string_view firstLetter(std::string_view text);
/// Columns count from 0. A tab reaches to the next stop, and any other letter takes one column.
std::size_t columnAfter(std::string_view text, std::size_t column = 0);

/// Lines count from 0, and end in LF or CRLF. A byte order mark is part of no line.
class Lines {
public:
    explicit Lines(std::string bytes = {});

    const std::string& bytes() const { return bytes_; }
    void replace(std::size_t at, std::size_t length, std::string_view with);

    std::size_t count() const { return starts_.size(); }
    std::size_t lineOf(std::size_t at) const;
    std::size_t start(std::size_t line) const { return starts_[line]; }
    /// Before the line ending.
    std::size_t end(std::size_t line) const;
    std::string_view text(std::size_t line) const { return between(start(line), end(line)); }
    std::string_view between(std::size_t from, std::size_t to) const;
    /// The spaces and tabs that the line starts with.
    std::string_view indent(std::size_t line) const;

    /// The last place, up to this one, that is inside no letter and no line ending.
    std::size_t snapped(std::size_t at) const;
    /// One letter or line ending away, if there is one.
    std::size_t before(std::size_t at) const;
    std::size_t after(std::size_t at) const;

    std::size_t columnOf(std::size_t at) const;
    /// The place in the line that is nearest to the column.
    std::size_t atColumn(std::size_t line, double column) const;

private:
    void findStarts();

    std::string bytes_;
    std::vector<std::size_t> starts_;
};

} // namespace glassbox::ui
