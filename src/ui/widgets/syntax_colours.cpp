#include "ui/widgets/syntax_colours.h"

#include "base/words.h"

#include <cctype>
#include <set>

namespace glassbox::ui {
namespace {

bool isNameLetter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter < 0;
}

bool isKeyword(std::string_view word) {
    static const std::set<std::string_view> keywords{
        "auto",     "bool",    "break", "case",      "catch",  "char",  "class",  "const",
        "continue", "default", "do",    "double",    "else",   "enum",  "float",  "for",
        "if",       "int",     "long",  "namespace", "return", "short", "static", "static_cast",
        "struct",   "switch",  "try",   "unsigned",  "using",  "void",  "while"};
    return keywords.contains(word) || word.starts_with('#');
}

/// The word that the text starts with. `inComment` carries /* ... */ from line to line.
Word firstWord(std::string_view text, bool& inComment) {
    const auto upTo = [&](std::size_t end, WordKind kind) {
        return Word{std::string(text.substr(0, end)), kind};
    };
    if (inComment || text.starts_with("/*")) {
        const auto end = text.find("*/", inComment ? 0 : 2);
        inComment = end == std::string_view::npos;
        return upTo(inComment ? end : end + 2, WordKind::Comment);
    }
    if (text.starts_with("//")) {
        return upTo(text.size(), WordKind::Comment);
    }
    std::size_t end = 1;
    if (text[0] == '"' || text[0] == '\'') {
        while (end < text.size() && text[end] != text[0]) {
            end += text[end] == '\\' ? 2 : 1;
        }
        return upTo(end + 1, WordKind::Literal);
    }
    const bool named = isNameLetter(text[0]) || text[0] == '#';
    while (end < text.size() && (named ? isNameLetter(text[end]) : text[end] == ' ')) {
        ++end;
    }
    const std::string_view word = text.substr(0, end);
    const bool literal =
        std::isdigit(static_cast<unsigned char>(word[0])) != 0 || word == "true" || word == "false";
    return upTo(end, !named            ? WordKind::Plain
                     : literal         ? WordKind::Literal
                     : isKeyword(word) ? WordKind::Keyword
                                       : WordKind::Name);
}

} // namespace

void ColouredSource::show(const std::string& text) {
    if (text == text_) {
        return;
    }
    constexpr std::size_t longestLine = 400;
    *this = {};
    text_ = text;
    bool inComment = false;
    for (std::string line :
         split(std::string_view(text).substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0), '\n')) {
        std::erase(line, '\r');
        line = joined(split(line.substr(0, longestLine), '\t'), "    ");
        widestLine_ = std::max(widestLine_, line.size());
        auto& words = lines_.emplace_back();
        for (std::string_view rest = line; !rest.empty();
             rest.remove_prefix(words.back().text.size())) {
            words.push_back(firstWord(rest, inComment));
        }
    }
}

} // namespace glassbox::ui
