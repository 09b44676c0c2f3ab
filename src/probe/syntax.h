// libclang's C API, as values.
#pragma once

#include <clang-c/Index.h>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::probe {

std::string take(CXString text);

/// Bytes of one file. Whatever comes out of a macro has the place of the macro's use.
struct Span {
    unsigned begin = 0;
    unsigned end = 0;

    bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
    bool empty() const { return begin >= end; }
};

std::string spellingOf(CXType type);
bool isReference(CXType type);
/// A number, a char or a bool.
bool isArithmetic(CXType type);

/// A node of the syntax tree.
struct Node {
    CXCursor cursor;

    CXCursorKind kind() const { return cursor.kind; }
    bool is(CXCursorKind wanted) const { return cursor.kind == wanted; }
    bool exists() const { return clang_isInvalid(cursor.kind) == 0; }
    bool isExpression() const { return clang_isExpression(cursor.kind) != 0; }
    bool isDefinition() const { return clang_isCursorDefinition(cursor) != 0; }
    bool inSystemHeader() const;

    std::string name() const { return take(clang_getCursorSpelling(cursor)); }
    /// With typedefs resolved.
    CXType type() const { return clang_getCanonicalType(clang_getCursorType(cursor)); }
    Node referenced() const { return {clang_getCursorReferenced(cursor)}; }
    std::vector<Node> children() const;
    std::vector<Node> descendants() const;
    /// Of a function or of a call.
    std::vector<Node> arguments() const;
    /// Of an #include.
    std::string includedFile() const;

    std::string file() const;
    unsigned line() const;
    Span span() const;
};

struct Token {
    std::string text;
    Span span;
    unsigned line = 0;
};

/// One parsed source file, with what it includes.
class Unit {
public:
    /// Reads `text` as the file, if there is any. Throws std::runtime_error if libclang cannot
    /// read the file at all.
    Unit(const std::string& file, const std::vector<std::string>& flags,
         const std::string& text = "");

    Node root() const { return {clang_getTranslationUnitCursor(unit_.get())}; }
    std::optional<std::string> firstError() const;

    std::string_view text(const std::string& file) const;
    /// Without comments.
    std::vector<Token> tokens(const std::string& file) const;
    std::vector<Token> tokens(const Node& node) const;
    Node nodeAt(const std::string& file, unsigned offset) const;
    bool isSystemHeader(const std::string& file) const;

private:
    std::vector<Token> tokens(CXSourceRange range) const;

    std::unique_ptr<void, void (*)(CXIndex)> index_;
    std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> unit_;
};

} // namespace glassbox::probe
