#include "probe/instrument/catalog.h"

#include <fmt/core.h>
#include <regex>

namespace glassbox::probe {
namespace {

using trace::Kind;
using trace::Storage;

std::string standardName(CXType type) {
    const Node declaration{clang_getTypeDeclaration(type)};
    return type.kind == CXType_Record && declaration.inSystemHeader() ? declaration.name() : "";
}

CXType firstArgumentOf(CXType type) {
    return clang_getCanonicalType(clang_Type_getTemplateArgumentAsType(type, 0));
}

/// A vector of numbers, of strings, or of such vectors.
bool isList(CXType type) {
    if (standardName(type) != "vector") {
        return false;
    }
    const CXType element = firstArgumentOf(type);
    return isArithmetic(element) || isString(element) || isList(element);
}

Kind scalarKind(CXType type) {
    switch (type.kind) {
    case CXType_Bool: return Kind::Bool;
    case CXType_Char_S:
    case CXType_Char_U:
    case CXType_UChar: return Kind::Char;
    case CXType_Float:
    case CXType_Double: return Kind::Real;
    case CXType_Pointer: return Kind::Pointer;
    case CXType_Enum: return Kind::Signed;
    default:
        return !isArithmetic(type)             ? Kind::Opaque
               : type.kind <= CXType_ULongLong ? Kind::Unsigned
                                               : Kind::Signed;
    }
}

Storage storageOf(const Node& declaration, Id function) {
    if (function == trace::none) {
        CXType type = declaration.type();
        const bool constant = spellingOf(type).starts_with("const ") && type.kind != CXType_Pointer;
        return constant ? Storage::Constant : Storage::Global;
    }
    if (isArrayParameter(declaration)) {
        return Storage::ArrayParameter;
    }
    if (isReference(declaration.type())) {
        return Storage::Reference;
    }
    return declaration.is(CXCursor_ParmDecl) ? Storage::Copy : Storage::Local;
}

} // namespace

bool isString(CXType type) {
    return standardName(type) == "basic_string" && scalarKind(firstArgumentOf(type)) == Kind::Char;
}

bool isArrayParameter(const Node& declaration) {
    const CXTypeKind kind = declaration.type().kind;
    return declaration.is(CXCursor_ParmDecl) &&
           (kind == CXType_ConstantArray || kind == CXType_IncompleteArray);
}

Id Catalog::addSite(const Source& source, trace::SiteKind kind, Span text) {
    listing.sites.push_back(
        {kind, false, source.id(), source.lineAt(text.begin), {text.begin, text.end}});
    return lastSite();
}

Id Catalog::addVariable(const Node& declaration, Id function) {
    CXType type = declaration.type();
    if (isArrayParameter(declaration)) {
        type = clang_getArrayElementType(type);
    } else if (isReference(type)) {
        type = clang_getPointeeType(type);
    }
    if (declaration.name().empty() || clang_Type_getSizeOf(type) <= 0) {
        return trace::none;
    }
    static const std::regex clutter(R"(std::| (?=[\[&*]))");
    listing.variables.push_back(
        {declaration.name(),
         std::regex_replace(spellingOf(clang_getCursorType(declaration.cursor)), clutter, ""),
         storageOf(declaration, function), typeOf(type), function});
    return static_cast<Id>(listing.variables.size() - 1);
}

void Catalog::report(const Source& source, unsigned line, std::string_view what) {
    reports.push_back(
        fmt::format("{}:{}: left whole: {}", listing.files[source.id()].name, line, what));
}

Id Catalog::typeOf(CXType type) {
    type = clang_getCanonicalType(type);
    // Two functions may each have a struct of one name.
    const std::string key = spellingOf(type) +
                            take(clang_getCursorUSR(clang_getTypeDeclaration(type))) +
                            std::to_string(clang_Type_getSizeOf(type));
    if (!typesByName_.contains(key)) {
        trace::Type described = describe(type);
        if (described.cells == 0 || described.cells > trace::mostCellsInAValue) {
            described = {};
        }
        described.size = static_cast<std::uint32_t>(clang_Type_getSizeOf(type));
        typesByName_[key] = static_cast<Id>(listing.types.size());
        listing.types.push_back(std::move(described));
    }
    return typesByName_[key];
}

trace::Type Catalog::describe(CXType type) {
    if (type.kind == CXType_ConstantArray) {
        const auto length = clang_getArraySize(type);
        if (length > trace::mostCellsInAValue) {
            return {};
        }
        const Id element = typeOf(clang_getArrayElementType(type));
        const auto count = static_cast<std::uint32_t>(length);
        return {Kind::Array, 0, count * listing.types[element].cells, count, element};
    }
    if (isString(type)) {
        return {Kind::Text};
    }
    if (isList(type)) {
        lists.push_back(spellingOf(clang_getCursorType(clang_getTypeDeclaration(type))));
        return {Kind::List, 0, 1, 0, static_cast<Id>(lists.size() - 1)};
    }
    return type.kind == CXType_Record ? describeRecord(type) : trace::Type{scalarKind(type)};
}

trace::Type Catalog::describeRecord(CXType type) {
    const Node declaration{clang_getTypeDeclaration(type)};
    if (declaration.inSystemHeader() || declaration.is(CXCursor_UnionDecl)) {
        return {};
    }
    trace::Type record{Kind::Struct, 0, 0};
    for (const Node& member : declaration.children()) {
        if (member.is(CXCursor_CXXBaseSpecifier) || clang_Cursor_isBitField(member.cursor) != 0) {
            return {};
        }
        if (member.is(CXCursor_FieldDecl) && !isReference(member.type()) &&
            clang_Type_getSizeOf(member.type()) > 0) {
            const auto offset = clang_Cursor_getOffsetOfField(member.cursor) / 8;
            record.fields.push_back(
                {member.name(), typeOf(member.type()), static_cast<std::uint32_t>(offset)});
            record.cells += listing.types[record.fields.back().type].cells;
        }
    }
    return record;
}

} // namespace glassbox::probe
