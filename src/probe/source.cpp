#include "probe/source.h"

#include <tuple>

namespace glassbox::probe {

Source::Source(std::string path, std::string_view text)
    : path_(std::move(path)), text_(text), tokens_(tokensOf(text)) {
    std::erase_if(tokens_, [](const Token& it) { return it.inDirective; });
    const auto size = static_cast<unsigned>(text.size());
    end_ = {"", {size, size}, tokens_.empty() ? 1 : tokens_.back().line};
    // A byte order mark is legal only at the start of a file, which this text may not stay.
    if (text_.starts_with("\xEF\xBB\xBF")) {
        replace({0, 3}, "");
    }
}

const Token& Source::tokenAt(unsigned offset) const {
    const auto found = std::ranges::partition_point(
        tokens_, [&](const Token& it) { return it.span.begin < offset; });
    return found == tokens_.end() ? end_ : *found;
}

const Token& Source::tokenBefore(unsigned offset) const {
    const auto found = std::ranges::partition_point(
        tokens_, [&](const Token& it) { return it.span.begin < offset; });
    return found == tokens_.begin() ? end_ : *(found - 1);
}

unsigned Source::endOfBrackets(unsigned offset, std::string_view closing) const {
    const std::string_view opening = tokenAt(offset).text;
    int depth = 0;
    do {
        const Token& token = tokenAt(offset);
        depth += token.text == opening ? 1 : token.text == closing ? -1 : 0;
        offset = token.span.end;
    } while (depth > 0 && offset < text_.size());
    return offset;
}

std::optional<std::string_view> Source::bracketsOf(const Node& parameter) const {
    const Token& open = tokenAt(parameter.nameAt.offset + (parameter.name.empty() ? 0 : 1));
    if (open.text != "[" || !parameter.is("ParmVarDecl")) {
        return std::nullopt;
    }
    return text({open.span.end, endOfBrackets(open.span.begin, "]") - 1});
}

unsigned Source::endOfMacro(unsigned offset) const {
    const unsigned name = tokenAt(offset).span.end;
    return tokenAt(name).text == "(" ? endOfBrackets(name, ")") : name;
}

Span Source::spanOf(const Node& node) const {
    if (node.file != path_ || node.first.length == 0 || node.last.length == 0) {
        return {};
    }
    // Of the `>>` that closes two templates, clang takes each half for a macro.
    const bool inMacro = node.last.inMacro && text_[node.last.offset] != '>';
    return {node.first.offset,
            inMacro ? endOfMacro(node.last.offset) : node.last.offset + node.last.length};
}

bool Source::isFromMacro(const Node& node) const {
    return node.first.inMacro && spanOf(node).end <= endOfMacro(node.first.offset);
}

void Source::noteMacros(const Node& node) {
    if (node.file == path_ && (node.isExpression() || node.kind.ends_with("Stmt"))) {
        if (isFromMacro(node)) {
            macroUses_[node.first.offset].insert(node.id);
            return;
        }
        // A declaration may begin with a macro for its type, which does no harm.
        if (node.first.inMacro && !node.is("DeclStmt")) {
            macroUses_[node.first.offset];
        }
        if (node.last.inMacro) {
            macroUses_[node.last.offset];
        }
    }
    for (const Node& child : node.children) {
        noteMacros(child);
    }
}

bool Source::touchesLooseMacro(Span span) const {
    auto use = macroUses_.lower_bound(span.begin);
    if (use != macroUses_.begin() && endOfMacro(std::prev(use)->first) > span.begin) {
        --use;
    }
    return std::any_of(use, macroUses_.lower_bound(std::max(span.begin, span.end)),
                       [](const auto& it) { return it.second.size() != 1; });
}

void Source::insert(unsigned offset, std::string text) {
    changes_.push_back({{offset, offset}, std::move(text)});
}

void Source::replace(Span span, std::string text) {
    changes_.push_back({span, std::move(text)});
}

std::string Source::rewritten() const {
    auto changes = changes_;
    std::ranges::stable_sort(
        changes, {}, [](const Change& it) { return std::tuple(it.span.begin, it.span.end); });
    std::string result;
    unsigned from = 0;
    for (const Change& change : changes) {
        if (change.span.begin >= from) {
            result.append(text({from, change.span.begin})).append(change.text);
            from = change.span.end;
        }
    }
    return result.append(text_.substr(from));
}

} // namespace glassbox::probe
