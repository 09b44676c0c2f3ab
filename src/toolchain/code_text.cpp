#include "toolchain/code_text.h"

#include "base/words.h"

#include <algorithm>
#include <cctype>

namespace glassbox::toolchain {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Just past `mark`, or the end of the text.
std::size_t endOfMark(std::string_view text, std::size_t from, std::string_view mark) {
    const auto found = text.find(mark, from);
    return found == std::string_view::npos ? text.size() : found + mark.size();
}

/// At the closing quote, or the end of the line if there is none.
std::size_t closingQuote(std::string_view text, std::size_t opening) {
    if (opening > 0 && text.substr(opening - 1).starts_with("R\"")) {
        const auto body = endOfMark(text, opening, "(");
        const std::string tag(text.substr(opening + 1, body - opening - 2));
        return std::max(opening + 1, endOfMark(text, body, ")" + tag + "\"") - 1);
    }
    std::size_t at = opening + 1;
    while (at < text.size() && text[at] != text[opening] && text[at] != '\n') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at, text.size());
}

} // namespace

std::string bareCode(std::string_view text) {
    std::string code(text);
    const auto blank = [&](std::size_t from, std::size_t to) {
        std::replace_if(
            code.begin() + from, code.begin() + std::min(to, code.size()),
            [](char it) { return it != '\n'; }, ' ');
        return to;
    };
    bool inDirective = false;
    bool inNumber = false;
    std::size_t at = blank(0, text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    while (at < text.size()) {
        const auto rest = text.substr(at);
        const bool startsWord = at == 0 || !isWordLetter(text[at - 1]);
        inNumber = inNumber ? isWordLetter(rest[0]) || rest[0] == '\''
                            : startsWord && rest[0] >= '0' && rest[0] <= '9';
        inDirective = rest[0] == '#' || (inDirective && rest[0] != '\n');
        if (rest.starts_with("//")) {
            at = blank(at, std::min(text.find('\n', at), text.size()));
        } else if (rest.starts_with("/*")) {
            at = blank(at, endOfMark(text, at + 2, "*/"));
        } else if (rest.starts_with("\\\n") || rest.starts_with("\\\r\n")) {
            at = blank(at, endOfMark(text, at, "\n"));
        } else if (rest[0] == '"' || (rest[0] == '\'' && !inNumber)) {
            const std::size_t closing = closingQuote(text, at);
            const std::size_t end = closing + (text.substr(closing).starts_with(rest[0]) ? 1 : 0);
            inDirective ? blank(at, end) : blank(at + 1, closing);
            at = end;
        } else {
            at = inDirective ? blank(at, at + 1) : at + 1;
        }
    }
    return code;
}

std::vector<std::string_view> tokensOf(std::string_view code) {
    std::vector<std::string_view> tokens;
    while (!code.empty()) {
        const auto letters = std::ranges::find_if_not(code, isWordLetter) - code.begin();
        const std::size_t size = letters > 0 ? letters : code.starts_with("::") ? 2 : 1;
        if (std::isspace(static_cast<unsigned char>(code[0])) == 0) {
            tokens.push_back(code.substr(0, size));
        }
        code.remove_prefix(size);
    }
    return tokens;
}

bool isName(std::string_view token) {
    return !token.empty() && isWordLetter(token[0]) && (token[0] < '0' || token[0] > '9');
}

std::size_t offsetOf(std::string_view text, unsigned line, unsigned column) {
    std::size_t at = 0;
    for (; line > 1 && at < text.size(); --line) {
        at = endOfMark(text, at, "\n");
    }
    return std::min(at + std::max(column, 1U) - 1, text.size());
}

} // namespace glassbox::toolchain
