// C++ source, cut into lines and coloured words.
#pragma once

#include <string>
#include <vector>

namespace glassbox::ui {

enum class WordKind { Plain, Name, Keyword, Literal, Comment };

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
