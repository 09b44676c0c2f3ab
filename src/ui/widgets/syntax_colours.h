// C++ source, cut into lines and coloured words.
#pragma once

#include <imgui.h>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace glassbox::ui {

enum class WordKind { Plain, Name, Keyword, Literal, Comment };

ImU32 inkOfWord(WordKind kind);

/// Reads a line one word at a time. A comment or a string is one word, and so is each sign with
/// the spaces after it.
struct WordReader {
    std::string_view rest;
    bool inComment = false; ///< Inside /* ... */, which may go on from line to line.

    /// Takes a word off `rest`, which must not be empty.
    std::pair<std::string_view, WordKind> next();
    /// Takes all of `rest`, only to keep `inComment` up to date.
    void skipRest();
};

struct Word {
    std::string text;
    WordKind kind = WordKind::Plain;
};

class ColouredSource {
public:
    /// Does nothing if the text is the one that it has.
    void show(const std::string& text);
    const std::vector<std::vector<Word>>& lines() const { return lines_; }
    std::size_t widestLine() const { return widestLine_; }

private:
    std::string text_;
    std::vector<std::vector<Word>> lines_;
    std::size_t widestLine_ = 0;
};

} // namespace glassbox::ui
