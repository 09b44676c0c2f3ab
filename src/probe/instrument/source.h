// One of the program's own files, and the changes to make to it. No change adds a line.
#pragma once

#include "probe/syntax.h"
#include "trace/listing.h"

#include <span>

namespace glassbox::probe {

class Source {
public:
    Source(const Unit& unit, std::string path, trace::Id id);

    const std::string& path() const { return path_; }
    trace::Id id() const { return id_; }
    std::string_view text() const { return text_; }
    std::string_view text(Span span) const {
        return text_.substr(span.begin, span.end - span.begin);
    }
    unsigned lineAt(unsigned offset) const;

    const std::vector<Token>& tokens() const { return tokens_; }
    /// Those that start within the span.
    std::span<const Token> tokensIn(Span span) const;
    /// The first token at or after the offset; an empty one past the last.
    const Token& tokenAt(unsigned offset) const;
    bool hasToken(Span span, std::string_view word) const;

    /// A macro's use that may stand for anything, unlike one for a single value.
    void addMacroUse(Span use) { macroUses_.push_back(use); }
    bool touchesMacro(Span span) const;
    /// The node's bytes, to the end of any macro that it ends in.
    Span spanOf(const Node& node) const;

    /// Insertions at one offset come out in the order they were made, before any replacement.
    void insert(unsigned offset, std::string text);
    void replace(Span span, std::string text);
    std::string rewritten() const;

private:
    struct Change {
        Span span;
        std::string text;
    };

    std::string path_;
    trace::Id id_;
    std::string_view text_;
    std::vector<Token> tokens_;
    Token end_;
    std::vector<Span> macroUses_;
    std::vector<Change> changes_;
};

} // namespace glassbox::probe
