#include "ui/widgets/syntax_colours.h"

#include "base/words.h"
#include "ui/shortened.h"
#include "ui/widgets/theme.h"

#include <algorithm>
#include <unordered_set>

namespace glassbox::ui {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

WordKind kindOfName(std::string_view word) {
    static const std::unordered_set<std::string_view> keywords{
        "auto",          "bool",         "break",     "case",       "catch",
        "char",          "class",        "const",     "const_cast", "constexpr",
        "continue",      "decltype",     "default",   "delete",     "do",
        "double",        "dynamic_cast", "else",      "enum",       "explicit",
        "extern",        "final",        "float",     "for",        "friend",
        "goto",          "if",           "inline",    "int",        "long",
        "mutable",       "namespace",    "new",       "noexcept",   "operator",
        "override",      "private",      "protected", "public",     "reinterpret_cast",
        "return",        "short",        "signed",    "sizeof",     "static",
        "static_assert", "static_cast",  "struct",    "switch",     "template",
        "this",          "throw",        "try",       "typedef",    "typename",
        "union",         "unsigned",     "using",     "virtual",    "void",
        "volatile",      "while"};
    if (word == "true" || word == "false" || word == "nullptr") {
        return WordKind::Literal;
    }
    return word[0] == '#' || keywords.contains(word) ? WordKind::Keyword : WordKind::Name;
}

} // namespace

ImU32 inkOfWord(WordKind kind) {
    switch (kind) {
    case WordKind::Keyword: return colours().x;
    case WordKind::Literal: return colours().good;
    case WordKind::Comment: return colours().muted;
    default: return colours().text;
    }
}

std::pair<std::string_view, WordKind> WordReader::next() {
    const auto take = [&](std::size_t length, WordKind kind) {
        const std::string_view word = rest.substr(0, length);
        rest.remove_prefix(word.size());
        return std::pair(word, kind);
    };
    const auto lengthWhile = [&](auto belongs) -> std::size_t {
        return std::find_if_not(rest.begin() + 1, rest.end(), belongs) - rest.begin();
    };
    if (inComment || rest.starts_with("/*")) {
        const auto end = rest.find("*/", inComment ? 0 : 2);
        inComment = end == std::string_view::npos;
        return take(inComment ? end : end + 2, WordKind::Comment);
    }
    if (rest.starts_with("//")) {
        return take(rest.size(), WordKind::Comment);
    }
    if (rest[0] == '"' || rest[0] == '\'') {
        std::size_t end = 1;
        while (end < rest.size() && rest[end] != rest[0]) {
            end += rest[end] == '\\' ? 2 : 1;
        }
        return take(end + 1, WordKind::Literal);
    }
    if (isDigit(rest[0])) {
        return take(
            lengthWhile([](char it) { return isWordLetter(it) || it == '.' || it == '\''; }),
            WordKind::Literal);
    }
    if (isWordLetter(rest[0]) || rest[0] == '#') {
        const std::size_t length = lengthWhile(isWordLetter);
        return take(length, kindOfName(rest.substr(0, length)));
    }
    return take(lengthWhile([](char it) { return it == ' '; }), WordKind::Plain);
}

void WordReader::skipRest() {
    if (rest.find('*') == std::string_view::npos) {
        rest = {};
    }
    while (!rest.empty()) {
        next();
    }
}

void ColouredSource::show(const std::string& text) {
    if (text == text_) {
        return;
    }
    constexpr std::size_t longestLine = 400;
    *this = {};
    text_ = text;
    WordReader reader;
    for (std::string line :
         split(std::string_view(text).substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0), '\n')) {
        std::erase(line, '\r');
        line = joined(split(wholeLetters(line, longestLine), '\t'), "    ");
        widestLine_ = std::max(widestLine_, line.size());
        auto& words = lines_.emplace_back();
        for (reader.rest = line; !reader.rest.empty();) {
            const auto [word, kind] = reader.next();
            words.push_back({std::string(word), kind});
        }
    }
}

} // namespace glassbox::ui
