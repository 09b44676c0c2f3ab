#include "probe/types.h"

#include <set>

namespace glassbox::probe {
namespace {

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Takes the brackets off the end, and returns what was in them.
std::vector<std::string_view> takeDimensions(std::string_view& type) {
    std::vector<std::string_view> dimensions;
    while (type.ends_with(']')) {
        std::size_t open = type.size() - 1;
        for (int depth = 1; depth > 0 && open > 0;) {
            --open;
            depth += type[open] == ']' ? 1 : type[open] == '[' ? -1 : 0;
        }
        dimensions.insert(dimensions.begin(), type.substr(open + 1, type.size() - open - 2));
        type = type.substr(0, open);
    }
    return dimensions;
}

bool isFixed(std::string_view dimension) {
    return !dimension.empty() && dimension != "0" &&
           dimension.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace

bool isArithmetic(std::string_view type) {
    static const std::set<std::string_view> words{"const", "bool",   "char",     "short", "int",
                                                  "long",  "signed", "unsigned", "float", "double"};
    return !type.empty() && std::ranges::all_of(tokensOf(type), [](const Token& it) {
        return words.contains(it.text);
    });
}

bool isReference(std::string_view type) {
    return type.ends_with('&') || (has(type, "(&)") && !type.ends_with('>'));
}

bool isPointer(std::string_view type) {
    return type.ends_with('*') || type.ends_with("*const") ||
           (has(type, "(*)") && !type.ends_with('>'));
}

bool isConst(std::string_view type) {
    takeDimensions(type);
    return isPointer(type) ? type.ends_with("const") : type.starts_with("const ");
}

std::vector<std::string_view> dimensionsOf(std::string_view type) {
    auto dimensions = takeDimensions(type);
    return type.ends_with(')') ? std::vector<std::string_view>{} : dimensions;
}

std::size_t variableRankOf(std::string_view type) {
    auto dimensions = dimensionsOf(type);
    while (!dimensions.empty() && isFixed(dimensions.back())) {
        dimensions.pop_back();
    }
    return dimensions.size();
}

bool hasVariableLength(std::string_view type) {
    return !std::ranges::all_of(takeDimensions(type), isFixed);
}

std::string resultTypeOf(const Node& function) {
    const std::string& type = function.type;
    if (const auto arrow = type.rfind(" -> "); arrow != std::string::npos) {
        return type.substr(arrow + 4);
    }
    int depth = 0;
    for (std::size_t at = 1; at + 1 < type.size(); ++at) {
        depth += type[at] == '<' ? 1 : type[at] == '>' ? -1 : 0;
        if (depth == 0 && type[at] == '(') {
            const bool isParameters =
                !isWordLetter(type[at - 1]) && type[at + 1] != '*' && type[at + 1] != '&';
            return isParameters ? type.substr(0, type.find_last_not_of(' ', at - 1) + 1) : "";
        }
    }
    return "";
}

std::string resolved(std::string_view type, const Tree& tree) {
    std::string text;
    for (std::size_t at = 0; at < type.size();) {
        std::size_t end = at;
        while (end < type.size() && (isWordLetter(type[end]) || type[end] == ':')) {
            ++end;
        }
        const std::string word(type.substr(at, std::max<std::size_t>(1, end - at)));
        const auto alias = tree.aliases().find(word);
        const bool isPlainAlias =
            alias != tree.aliases().end() && !has(alias->second, "(") && !has(alias->second, "[");
        text += isPlainAlias                                ? alias->second
                : word == "string" || word == "std::string" ? "std::basic_string<char>"
                                                            : word;
        at += word.size();
    }
    return text;
}

std::string asArray(std::string_view pointer, std::string_view firstDimension) {
    const std::string brackets = "[" + std::string(firstDimension) + "]";
    if (const auto star = pointer.find(" (*)"); star != std::string_view::npos) {
        return std::string(pointer.substr(0, star)) + brackets +
               std::string(pointer.substr(star + 4));
    }
    pointer = pointer.substr(0, pointer.rfind('*'));
    return std::string(pointer.substr(0, pointer.find_last_not_of(' ') + 1)) + brackets;
}

} // namespace glassbox::probe
