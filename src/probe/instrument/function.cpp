#include "probe/instrument/function.h"

#include "probe/instrument/expressions.h"

#include <algorithm>
#include <fmt/core.h>

namespace glassbox::probe {
namespace {

using trace::SiteKind;
using Use = ExpressionRewriter::Use;

std::string stepAt(Id site) {
    return fmt::format(" gb_::step({})", site);
}

/// Whether some constructor or member initialiser of the program's own gives it values.
bool initialisesItself(CXType type) {
    while (type.kind == CXType_ConstantArray) {
        type = clang_getArrayElementType(type);
    }
    const Node record{clang_getTypeDeclaration(type)};
    if (type.kind != CXType_Record || clang_isPODType(type) != 0 || record.inSystemHeader()) {
        return false;
    }
    for (const Node& member : record.children()) {
        const auto parts = member.children();
        const bool preset = !parts.empty() && parts.back().isExpression() &&
                            member.type().kind != CXType_ConstantArray;
        if (member.is(CXCursor_Constructor) ||
            (member.is(CXCursor_FieldDecl) && (preset || initialisesItself(member.type())))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string declaring(const Node& declaration, Id variable, bool hasValue) {
    const std::string name = declaration.name();
    return fmt::format(" gb_::declare({}, {}, {})", variable,
                       isArrayParameter(declaration) ? name : "std::addressof(" + name + ")",
                       hasValue);
}

void FunctionRewriter::scoped(auto rewriteInside) {
    const std::size_t outer = inScope_.size();
    rewriteInside();
    for (; inScope_.size() > outer; inScope_.pop_back()) {
        catalog_.listing.variables[inScope_.back()].lastSite = catalog_.lastSite();
    }
}

void FunctionRewriter::rewrite(const Node& compound) {
    const Span braces = compound.span();
    id_ = static_cast<Id>(catalog_.listing.functions.size());
    const Id entry =
        catalog_.addSite(source_, SiteKind::Entry, {function_.span().begin, braces.begin});
    catalog_.listing.functions.push_back({function_.name(), entry});
    scoped([&] {
        std::string opening = fmt::format(" gb_::Call gb_call({});", id_);
        for (const Node& parameter : function_.arguments()) {
            opening += variable(parameter, true);
        }
        source_.insert(braces.begin + 1, opening + " void();");
        statements(compound);
        stepBefore(SiteKind::End, {braces.end - 1, braces.end});
    });
    if (function_.name() == "main") {
        source_.insert(braces.end - 1, " return 0; ");
    } else if (clang_getCursorResultType(function_.cursor).kind != CXType_Void) {
        source_.insert(braces.end - 1, " gb_::noReturn(); ");
    }
}

Id FunctionRewriter::stepBefore(SiteKind kind, Span text) {
    const Id site = catalog_.addSite(source_, kind, text);
    source_.insert(text.begin, stepAt(site) + "; ");
    return site;
}

unsigned FunctionRewriter::endOf(const Node& node) const {
    switch (node.kind()) {
    case CXCursor_CompoundStmt:
    case CXCursor_DeclStmt:
    case CXCursor_NullStmt:
    case CXCursor_CXXTryStmt: return source_.spanOf(node).end;
    case CXCursor_IfStmt:
    case CXCursor_WhileStmt:
    case CXCursor_ForStmt:
    case CXCursor_CXXForRangeStmt:
    case CXCursor_SwitchStmt:
    case CXCursor_CaseStmt:
    case CXCursor_DefaultStmt:
    case CXCursor_LabelStmt: return endOf(node.children().back());
    default: // The extent of any other statement leaves out its semicolon.
        const unsigned end = source_.spanOf(node).end;
        return source_.tokenAt(end).text == ";" ? source_.tokenAt(end).span.end : end;
    }
}

void FunctionRewriter::statements(const Node& compound) {
    unsigned reached = 0;
    for (const Node& child : compound.children()) {
        // One macro may stand for several statements.
        if (child.span().begin >= reached) {
            statement(child);
        }
        reached = std::max(reached, endOf(child));
    }
}

void FunctionRewriter::statement(const Node& node) {
    const Span span = source_.spanOf(node);
    if (source_.touchesMacro({span.begin, span.begin + 1})) {
        catalog_.listing.sites[stepBefore(SiteKind::Plain, span)].opaque = true;
        catalog_.report(source_, source_.lineAt(span.begin), "a statement from a macro");
        return;
    }
    switch (node.kind()) {
    case CXCursor_CompoundStmt: scoped([&] { statements(node); }); break;
    case CXCursor_DeclStmt: declaration(node); break;
    case CXCursor_IfStmt: branchOrWhile(node, SiteKind::Branch); break;
    case CXCursor_WhileStmt: branchOrWhile(node, SiteKind::Loop); break;
    case CXCursor_SwitchStmt: branchOrWhile(node, SiteKind::Switch); break;
    case CXCursor_DoStmt: doWhile(node); break;
    case CXCursor_ForStmt: scoped([&] { forLoop(node); }); break;
    case CXCursor_CXXForRangeStmt: scoped([&] { rangeFor(node); }); break;
    case CXCursor_CXXTryStmt: tryBlock(node); break;
    case CXCursor_CaseStmt:
    case CXCursor_DefaultStmt:
    case CXCursor_LabelStmt: statement(node.children().back()); break;
    case CXCursor_ReturnStmt: simple(node, SiteKind::Return); break;
    case CXCursor_BreakStmt: simple(node, SiteKind::Break); break;
    case CXCursor_ContinueStmt: simple(node, SiteKind::Continue); break;
    case CXCursor_NullStmt:
    case CXCursor_UnexposedStmt: break; // Such as [[fallthrough]], which nothing may follow.
    default: simple(node, SiteKind::Plain);
    }
}

void FunctionRewriter::body(const Node& node, const std::string& opening) {
    const Span span{node.span().begin, endOf(node)};
    const bool braced = node.is(CXCursor_CompoundStmt) && source_.text()[span.begin] == '{';
    if (braced) {
        source_.insert(span.begin + 1, opening);
        statement(node);
    } else if (source_.touchesMacro(span)) { // Braces might take in more than the body.
        catalog_.report(source_, source_.lineAt(span.begin), "a body with a macro and no braces");
    } else {
        source_.insert(span.begin, "{" + opening);
        scoped([&] { statement(node); });
        source_.insert(span.end, " }");
    }
}

void FunctionRewriter::simple(const Node& node, SiteKind kind) {
    const Id site = stepBefore(kind, source_.spanOf(node));
    const auto children = node.children();
    if (kind == SiteKind::Return && !children.empty()) {
        returnValue(children[0], site);
    } else if (node.isExpression()) {
        ExpressionRewriter(catalog_, source_, site).rewrite(node, Use::Read);
        if (catalog_.listing.sites[site].opaque && source_.text()[endOf(node) - 1] == ';') {
            source_.insert(endOf(node), " gb_::settle();");
        }
    }
}

void FunctionRewriter::returnValue(const Node& value, Id site) {
    const CXType type = clang_getCanonicalType(clang_getCursorResultType(function_.cursor));
    const Span span = source_.spanOf(value);
    const bool shown = (isArithmetic(type) || isString(type)) && !source_.touchesMacro(span) &&
                       source_.text()[span.begin] != '{';
    if (shown) {
        source_.insert(span.begin, fmt::format(" gb_::returned<{}>((",
                                               isString(type) ? "std::string" : spellingOf(type)));
    }
    ExpressionRewriter(catalog_, source_, site)
        .rewrite(value, isReference(type) ? Use::Place : Use::Read);
    if (shown) {
        source_.insert(span.end, "))");
    }
}

std::string FunctionRewriter::variable(const Node& declaration, bool hasValue) {
    const Id id = catalog_.addVariable(declaration, id_);
    if (id == trace::none) {
        return "";
    }
    catalog_.listing.variables[id].declaredAt = catalog_.lastSite();
    inScope_.push_back(id);
    return declaring(declaration, id, hasValue) + ",";
}

std::string FunctionRewriter::variables(const Node& statement, Id site) {
    std::string calls;
    const bool constant = source_.hasToken(statement.span(), "constexpr");
    for (const Node& declared : statement.children()) {
        if (!declared.is(CXCursor_VarDecl)) {
            continue;
        }
        const Node initialiser{clang_Cursor_getVarDeclInitializer(declared.cursor)};
        // A default constructor's call has the extent of the variable's name.
        const bool written =
            initialiser.exists() && source_.text(source_.spanOf(initialiser)) != declared.name();
        if (written && !constant && !isConstant(declared)) {
            ExpressionRewriter(catalog_, source_, site)
                .rewrite(initialiser, isReference(declared.type()) ? Use::Place : Use::Read);
        }
        calls += variable(declared, written || initialisesItself(declared.type()) ||
                                        clang_Cursor_hasVarDeclGlobalStorage(declared.cursor) == 1);
    }
    return calls;
}

void FunctionRewriter::declaration(const Node& node) {
    const Span span = source_.spanOf(node);
    const auto declared = node.children();
    if (std::ranges::none_of(declared, [](const Node& it) {
            return it.is(CXCursor_VarDecl) || it.is(CXCursor_UnexposedDecl);
        })) {
        return;
    }
    const Id site = stepBefore(SiteKind::Plain, {span.begin, span.end - 1});
    const std::string calls = variables(node, site);
    if (!source_.touchesMacro({span.end - 1, span.end})) {
        source_.insert(span.end, calls + " gb_::settle();");
    }
}

std::optional<FunctionRewriter::Head> FunctionRewriter::headOf(const Node& node,
                                                               unsigned afterKeyword) const {
    const auto tokens = source_.tokensIn({afterKeyword, endOf(node)});
    if (tokens.empty() || tokens[0].text != "(") {
        return std::nullopt;
    }
    Head head{{{tokens[0].span.end, 0}}};
    int depth = 0;
    for (const Token& token : tokens) {
        depth += token.text == "(" || token.text == "{" ? 1 : 0;
        depth -= token.text == ")" || token.text == "}" ? 1 : 0;
        head.parts.back().end = token.span.begin;
        if (depth == 0) {
            break;
        }
        if (depth == 1 && token.text == ";") {
            head.parts.push_back({token.span.end, 0});
        }
    }
    const Span within{head.parts.front().begin, head.parts.back().end};
    for (const Node& child : node.children()) {
        const unsigned begin = child.span().begin;
        (within.begin <= begin && begin < within.end ? head.inside : head.bodies).push_back(child);
    }
    return head;
}

void FunctionRewriter::condition(const Node& node, SiteKind kind, const std::string& first) {
    const Span span = source_.spanOf(node);
    const Id site = catalog_.addSite(source_, kind, span);
    const bool isSwitch = kind == SiteKind::Switch;
    source_.insert(span.begin, first + stepAt(site) + ", gb_::test(" +
                                   (isSwitch ? "((" : "static_cast<bool>(("));
    ExpressionRewriter(catalog_, source_, site).rewriteCondition(node);
    source_.insert(span.end, ")))");
}

void FunctionRewriter::branchOrWhile(const Node& node, SiteKind kind) {
    const Span keyword = source_.tokenAt(node.span().begin).span;
    const auto head = headOf(node, keyword.end);
    if (!head) {
        catalog_.listing.sites[stepBefore(SiteKind::Plain, keyword)].opaque = true;
        catalog_.report(source_, node.line(), "a statement with an unusual condition");
        return;
    }
    const bool plain = head->parts.size() == 1 && head->inside.size() == 1 &&
                       (kind != SiteKind::Switch || head->inside[0].type().kind != CXType_Record);
    if (plain) {
        condition(head->inside[0], kind);
    } else {
        catalog_.listing.sites[stepBefore(SiteKind::Plain, keyword)].opaque = true;
        catalog_.report(source_, node.line(), "a condition that declares a variable");
    }
    for (const Node& branch : head->bodies) {
        body(branch);
    }
}

void FunctionRewriter::doWhile(const Node& node) {
    const auto parts = node.children();
    body(parts[0]);
    if (source_.tokenAt(endOf(parts[0])).text == "while") {
        condition(parts[1], SiteKind::Loop);
    }
}

void FunctionRewriter::forLoop(const Node& node) {
    const Span keyword = source_.tokenAt(node.span().begin).span;
    const auto head = headOf(node, keyword.end);
    const auto partsIn = [&](std::size_t index) {
        std::vector<Node> nodes = head->inside;
        std::erase_if(nodes, [&](const Node& it) {
            return !head->parts[index].contains({it.span().begin, it.span().begin + 1});
        });
        return nodes;
    };
    if (!head || head->parts.size() != 3 || partsIn(1).size() > 1) {
        catalog_.listing.sites[stepBefore(SiteKind::Plain, keyword)].opaque = true;
        catalog_.report(source_, node.line(), "a loop with an unusual head");
        return;
    }

    std::string declareFirst;
    for (const Node& start : partsIn(0)) {
        const Id site = catalog_.addSite(source_, SiteKind::Plain, head->parts[0]);
        source_.insert(keyword.begin, stepAt(site) + "; ");
        std::string calls;
        if (start.is(CXCursor_DeclStmt)) {
            calls = variables(start, site);
        } else {
            ExpressionRewriter(catalog_, source_, site).rewrite(start);
        }
        declareFirst = fmt::format(" (gb_::isAt({}) ? ({} gb_::settle()) : void()),", site, calls);
    }
    if (const auto test = partsIn(1); !test.empty()) {
        condition(test[0], SiteKind::Loop, declareFirst);
    } else { // Even `for (;;);` has to count against the run's steps.
        const Id site = catalog_.addSite(source_, SiteKind::Loop, keyword);
        source_.insert(head->parts[1].begin, declareFirst + stepAt(site) + ", true");
    }
    for (const Node& advance : partsIn(2)) {
        const Span span = source_.spanOf(advance);
        const Id site = catalog_.addSite(source_, SiteKind::Plain, span);
        source_.insert(span.begin, stepAt(site) + ", void((");
        ExpressionRewriter(catalog_, source_, site).rewrite(advance);
        source_.insert(span.end, ")), gb_::settle()");
    }
    body(head->bodies.back());
}

void FunctionRewriter::rangeFor(const Node& node) {
    const auto parts = node.children();
    const Span head{node.span().begin, parts.back().span().begin};
    const Id site = catalog_.addSite(source_, SiteKind::Loop, head);
    const std::string element = parts[0].is(CXCursor_VarDecl) ? variable(parts[0], true) : "";
    body(parts.back(), stepAt(site) + ";" + element + " void();");
}

void FunctionRewriter::tryBlock(const Node& node) {
    for (const Node& part : node.children()) {
        if (part.is(CXCursor_CXXCatchStmt)) {
            body(part.children().back(), " gb_::passOnStop();");
        } else {
            statement(part);
        }
    }
}

} // namespace glassbox::probe
