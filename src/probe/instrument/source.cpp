#include "probe/instrument/source.h"

#include <algorithm>
#include <tuple>

namespace glassbox::probe {

Source::Source(const Unit& unit, std::string path, trace::Id id)
    : path_(std::move(path)), id_(id), text_(unit.text(path_)), tokens_(unit.tokens(path_)) {
    // A byte order mark is legal only at the start of a file, and this text will not be one.
    if (text_.starts_with("\xEF\xBB\xBF")) {
        replace({0, 3}, "");
    }
}

unsigned Source::lineAt(unsigned offset) const {
    return tokenAt(offset).line;
}

std::span<const Token> Source::tokensIn(Span span) const {
    const auto from = [&](unsigned offset) {
        return std::partition_point(tokens_.begin(), tokens_.end(),
                                    [&](const Token& it) { return it.span.begin < offset; });
    };
    return {from(span.begin), from(std::max(span.begin, span.end))};
}

const Token& Source::tokenAt(unsigned offset) const {
    const auto rest = tokensIn({offset, static_cast<unsigned>(text_.size())});
    return rest.empty() ? end_ : rest.front();
}

bool Source::hasToken(Span span, std::string_view word) const {
    return std::ranges::count(tokensIn(span), word, &Token::text) > 0;
}

bool Source::touchesMacro(Span span) const {
    return std::ranges::any_of(
        macroUses_, [&](Span use) { return use.begin < span.end && span.begin < use.end; });
}

Span Source::spanOf(const Node& node) const {
    Span span = node.span();
    for (Span use : macroUses_) {
        // A node that ends in a macro's argument is reported as ending where the macro begins.
        const bool endsInside = use.begin < span.end && span.end < use.end;
        const bool endsAtName =
            span.end == use.begin && text_[span.end - 1] != ';' && text_[span.end - 1] != '}';
        if (endsInside || endsAtName || (span.empty() && span.begin == use.begin)) {
            span.end = use.end;
        }
    }
    return span;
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
