#include "probe/syntax.h"

#include <algorithm>
#include <stdexcept>

namespace glassbox::probe {
namespace {

struct Place {
    CXFile file = nullptr;
    unsigned line = 0;
    unsigned offset = 0;
};

Place placeOf(CXSourceLocation location) {
    Place place;
    clang_getExpansionLocation(location, &place.file, &place.line, nullptr, &place.offset);
    return place;
}

Span spanOf(CXSourceRange range) {
    return {placeOf(clang_getRangeStart(range)).offset, placeOf(clang_getRangeEnd(range)).offset};
}

template <CXChildVisitResult next>
std::vector<Node> collect(CXCursor parent) {
    std::vector<Node> nodes;
    clang_visitChildren(
        parent,
        [](CXCursor child, CXCursor, CXClientData found) {
            static_cast<std::vector<Node>*>(found)->push_back({child});
            return next;
        },
        &nodes);
    return nodes;
}

} // namespace

std::string take(CXString text) {
    const char* letters = clang_getCString(text);
    std::string copy = letters != nullptr ? letters : "";
    clang_disposeString(text);
    return copy;
}

std::string spellingOf(CXType type) {
    return take(clang_getTypeSpelling(type));
}

bool isReference(CXType type) {
    return type.kind == CXType_LValueReference || type.kind == CXType_RValueReference;
}

bool isArithmetic(CXType type) {
    return type.kind >= CXType_Bool && type.kind <= CXType_Double && type.kind != CXType_Int128 &&
           type.kind != CXType_UInt128;
}

bool Node::inSystemHeader() const {
    return clang_Location_isInSystemHeader(clang_getCursorLocation(cursor)) != 0;
}

std::vector<Node> Node::children() const {
    return collect<CXChildVisit_Continue>(cursor);
}

std::vector<Node> Node::descendants() const {
    return collect<CXChildVisit_Recurse>(cursor);
}

std::vector<Node> Node::arguments() const {
    std::vector<Node> nodes(std::max(0, clang_Cursor_getNumArguments(cursor)));
    for (unsigned i = 0; i < nodes.size(); ++i) {
        nodes[i] = {clang_Cursor_getArgument(cursor, i)};
    }
    return nodes;
}

std::string Node::includedFile() const {
    return take(clang_getFileName(clang_getIncludedFile(cursor)));
}

std::string Node::file() const {
    return take(clang_getFileName(placeOf(clang_getCursorLocation(cursor)).file));
}

unsigned Node::line() const {
    return placeOf(clang_getCursorLocation(cursor)).line;
}

Span Node::span() const {
    return spanOf(clang_getCursorExtent(cursor));
}

Unit::Unit(const std::string& file, const std::vector<std::string>& flags, const std::string& text)
    : index_(clang_createIndex(0, 0), clang_disposeIndex),
      unit_(nullptr, clang_disposeTranslationUnit) {
    std::vector<const char*> words;
    words.reserve(flags.size());
    for (const auto& flag : flags) {
        words.push_back(flag.c_str());
    }
    CXUnsavedFile unsaved{file.c_str(), text.c_str(), text.size()};
    unit_.reset(clang_parseTranslationUnit(
        index_.get(), file.c_str(), words.data(), static_cast<int>(words.size()), &unsaved,
        text.empty() ? 0 : 1, CXTranslationUnit_DetailedPreprocessingRecord));
    if (!unit_) {
        throw std::runtime_error("cannot read " + file);
    }
}

std::optional<std::string> Unit::firstError() const {
    for (unsigned i = 0; i < clang_getNumDiagnostics(unit_.get()); ++i) {
        const std::unique_ptr<void, void (*)(CXDiagnostic)> diagnostic(
            clang_getDiagnostic(unit_.get(), i), clang_disposeDiagnostic);
        if (clang_getDiagnosticSeverity(diagnostic.get()) >= CXDiagnostic_Error) {
            return take(
                clang_formatDiagnostic(diagnostic.get(), CXDiagnostic_DisplaySourceLocation));
        }
    }
    return std::nullopt;
}

std::string_view Unit::text(const std::string& file) const {
    std::size_t size = 0;
    const char* start =
        clang_getFileContents(unit_.get(), clang_getFile(unit_.get(), file.c_str()), &size);
    return {start, size};
}

std::vector<Token> Unit::tokens(const std::string& file) const {
    CXFile handle = clang_getFile(unit_.get(), file.c_str());
    const auto size = static_cast<unsigned>(text(file).size());
    return tokens(clang_getRange(clang_getLocationForOffset(unit_.get(), handle, 0),
                                 clang_getLocationForOffset(unit_.get(), handle, size)));
}

std::vector<Token> Unit::tokens(const Node& node) const {
    return tokens(clang_getCursorExtent(node.cursor));
}

std::vector<Token> Unit::tokens(CXSourceRange range) const {
    CXToken* all = nullptr;
    unsigned count = 0;
    clang_tokenize(unit_.get(), range, &all, &count);
    std::vector<Token> kept;
    for (unsigned i = 0; i < count; ++i) {
        if (clang_getTokenKind(all[i]) != CXToken_Comment) {
            kept.push_back({take(clang_getTokenSpelling(unit_.get(), all[i])),
                            spanOf(clang_getTokenExtent(unit_.get(), all[i])),
                            placeOf(clang_getTokenLocation(unit_.get(), all[i])).line});
        }
    }
    clang_disposeTokens(unit_.get(), all, count);
    return kept;
}

bool Unit::isSystemHeader(const std::string& file) const {
    CXFile handle = clang_getFile(unit_.get(), file.c_str());
    return clang_Location_isInSystemHeader(clang_getLocationForOffset(unit_.get(), handle, 0)) != 0;
}

Node Unit::nodeAt(const std::string& file, unsigned offset) const {
    CXFile handle = clang_getFile(unit_.get(), file.c_str());
    return {clang_getCursor(unit_.get(), clang_getLocationForOffset(unit_.get(), handle, offset))};
}

} // namespace glassbox::probe
