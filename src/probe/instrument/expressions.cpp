#include "probe/instrument/expressions.h"

#include <algorithm>
#include <fmt/core.h>
#include <set>

namespace glassbox::probe {
namespace {

using Use = ExpressionRewriter::Use;

const std::set<std::string> comparisons{"<", "<=", ">", ">=", "==", "!="};
const std::set<std::string> connectives{"&&", "||", "and", "or", "!", "not"};

/// Without implicit conversions, which libclang shows as unexposed nodes of the same extent.
Node bare(Node node) {
    while (node.is(CXCursor_UnexposedExpr)) {
        const auto inner = node.children();
        if (inner.size() != 1 || !inner[0].span().contains(node.span())) {
            break;
        }
        node = inner[0];
    }
    return node;
}

bool isArray(CXType type) {
    return type.kind == CXType_ConstantArray;
}

/// Whether the expression is a variable, or a part of one, that a reference can be bound to.
bool isPlace(const Node& expression) {
    const Node node = bare(expression);
    const auto children = node.children();
    const Node target = node.referenced();
    const CXTypeKind kind = node.type().kind;
    if (clang_isVolatileQualifiedType(node.type()) != 0 || kind == CXType_VariableArray) {
        return false;
    }
    switch (node.kind()) {
    case CXCursor_DeclRefExpr:
        return (target.is(CXCursor_VarDecl) || target.is(CXCursor_ParmDecl)) &&
               !target.inSystemHeader() && !isConstant(target);
    case CXCursor_MemberRefExpr:
        return target.is(CXCursor_FieldDecl) && clang_Cursor_isBitField(target.cursor) == 0 &&
               (children.empty() || children[0].type().kind == CXType_Pointer ||
                isPlace(children[0]));
    case CXCursor_ArraySubscriptExpr:
        return !isArray(bare(children[0]).type()) || isPlace(children[0]);
    case CXCursor_ParenExpr: return isPlace(children[0]);
    case CXCursor_UnaryOperator: // Of those that take a pointer, only * gives what it points to.
        return children[0].type().kind == CXType_Pointer &&
               clang_equalTypes(clang_getPointeeType(children[0].type()), node.type()) != 0 &&
               kind != CXType_Bool && kind != CXType_FunctionProto;
    default: return false;
    }
}

bool isWorthReading(CXType type) {
    const bool ownRecord =
        type.kind == CXType_Record && !Node{clang_getTypeDeclaration(type)}.inSystemHeader();
    return isArithmetic(type) || type.kind == CXType_Enum || type.kind == CXType_Pointer ||
           isString(type) || (ownRecord && clang_isPODType(type) != 0);
}

bool mayWriteThrough(CXType parameter) {
    return (isReference(parameter) || parameter.kind == CXType_Pointer) &&
           clang_isConstQualifiedType(clang_getPointeeType(parameter)) == 0;
}

bool isLiteral(const Node& node) {
    const auto literal = [](const Node& it) {
        return it.is(CXCursor_IntegerLiteral) || it.is(CXCursor_FloatingLiteral) ||
               it.is(CXCursor_CharacterLiteral) || it.is(CXCursor_CXXBoolLiteralExpr);
    };
    return literal(node) || (node.is(CXCursor_UnaryOperator) && literal(bare(node.children()[0])));
}

} // namespace

bool isConstant(const Node& node) {
    if (node.is(CXCursor_ParmDecl) ||
        (node.is(CXCursor_VarDecl) && clang_isConstQualifiedType(node.type()) == 0)) {
        return false;
    }
    CXEvalResult result = clang_Cursor_Evaluate(node.cursor);
    if (result == nullptr) {
        return false;
    }
    const CXEvalResultKind kind = clang_EvalResult_getKind(result);
    clang_EvalResult_dispose(result);
    return kind == CXEval_Int || kind == CXEval_Float;
}

void ExpressionRewriter::wrap(const Node& node, const std::string& opening, auto visitInside) {
    source_.insert(node.span().begin, " gb_::" + opening);
    visitInside();
    source_.insert(node.span().end, ")");
}

bool ExpressionRewriter::leftWhole(const Node& expression) {
    const Span span = source_.spanOf(expression);
    if (!source_.touchesMacro(span)) {
        return false;
    }
    site().opaque = true;
    catalog_.report(source_, source_.lineAt(span.begin), "an expression with a macro in it");
    return true;
}

void ExpressionRewriter::rewrite(const Node& expression, Use use) {
    if (!leftWhole(expression)) {
        visit(expression, use);
    }
}

void ExpressionRewriter::rewriteCondition(const Node& condition) {
    if (leftWhole(condition)) {
        return;
    }
    if (compares(condition)) {
        visitOperands(condition);
    } else {
        visit(condition, Use::Read);
    }
}

std::string ExpressionRewriter::operatorOf(const Node& node) const {
    if (node.is(CXCursor_BinaryOperator)) {
        const Span left = node.children()[0].span();
        return left.end < node.span().end ? source_.tokenAt(left.end).text : "";
    }
    return node.is(CXCursor_UnaryOperator) ? source_.tokenAt(node.span().begin).text : "";
}

bool ExpressionRewriter::compares(const Node& expression) const {
    const Node node = bare(expression);
    const std::string symbol = operatorOf(node);
    return comparisons.contains(symbol) ||
           ((connectives.contains(symbol) || node.is(CXCursor_ParenExpr)) &&
            std::ranges::any_of(node.children(), [&](const Node& it) { return compares(it); }));
}

void ExpressionRewriter::visitOperands(const Node& expression) {
    const Node node = bare(expression);
    const std::string symbol = operatorOf(node);
    if (compares(node) || connectives.contains(symbol)) {
        for (const Node& child : node.children()) {
            visitOperands(child);
        }
    } else if (isArithmetic(node.type()) && !isLiteral(node)) {
        site().operands.push_back({node.span().begin, node.span().end});
        wrap(node, fmt::format("operand({}, ", site().operands.size() - 1),
             [&] { visit(node, Use::Read); });
    } else {
        visit(node, Use::Read);
    }
}

void ExpressionRewriter::visit(const Node& node, Use use) {
    if (!node.isExpression() || node.span().empty()) {
        return;
    }
    switch (node.kind()) {
    case CXCursor_DeclRefExpr:
    case CXCursor_MemberRefExpr:
    case CXCursor_ArraySubscriptExpr: visitPlace(node, use); break;
    case CXCursor_UnaryOperator: visitUnary(node, use); break;
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator: visitBinary(node); break;
    case CXCursor_CallExpr: visitCall(node); break;
    case CXCursor_ParenExpr:
    case CXCursor_UnexposedExpr: visitChildren(node, use); break;
    case CXCursor_ConditionalOperator:
    case CXCursor_InitListExpr:
    case CXCursor_CStyleCastExpr:
    case CXCursor_CXXStaticCastExpr:
    case CXCursor_CXXFunctionalCastExpr:
        // What these give may be written to, out of the hooks' sight.
        site().opaque = site().opaque || use != Use::Read;
        visitChildren(node, Use::Read);
        break;
    case CXCursor_LambdaExpr:
    case CXCursor_StmtExpr:
        site().opaque = true;
        catalog_.report(source_, node.line(), "a lambda or a block inside an expression");
        break;
    case CXCursor_CXXNewExpr:
    case CXCursor_CXXDeleteExpr: site().opaque = true; break;
    default: break; // Literals, sizeof and the like.
    }
}

void ExpressionRewriter::visitChildren(const Node& node, Use use) {
    unsigned reached = 0;
    for (const Node& child : node.children()) {
        // libclang shows some subexpressions twice.
        if (child.span().begin >= reached && node.span().contains(child.span())) {
            visit(child, use);
            reached = child.span().end;
        }
    }
}

void ExpressionRewriter::visitPlace(const Node& node, Use use) {
    const auto inside = [&] {
        if (node.is(CXCursor_ArraySubscriptExpr)) {
            visitSubscript(node, use);
        } else if (node.is(CXCursor_MemberRefExpr)) {
            visitChildren(node, use == Use::Lend && !isPlace(node) ? Use::Lend : Use::Place);
        } else if (node.is(CXCursor_UnaryOperator)) {
            visitChildren(node, Use::Read);
        }
    };
    const bool pointsToCode = node.type().kind == CXType_Pointer &&
                              clang_getPointeeType(node.type()).kind == CXType_FunctionProto;
    if (use == Use::Read && isPlace(node) && isWorthReading(node.type())) {
        wrap(node, "read(", inside);
    } else if (use == Use::Lend && isPlace(node) && !pointsToCode) {
        wrap(node, "lend(", inside);
    } else {
        inside();
    }
}

void ExpressionRewriter::visitSubscript(const Node& node, Use use) {
    const auto parts = node.children();
    const Node array = bare(parts[0]);
    const bool sized = isArray(array.type()) ||
                       (array.is(CXCursor_DeclRefExpr) && isArrayParameter(array.referenced()));
    // Taking the address one past the end is allowed.
    if (sized && use != Use::Address && isPlace(array)) {
        wrap(array, "checked(", [&] { visit(array, Use::Place); });
    } else {
        visit(array, Use::Read);
    }
    visit(parts[1], Use::Read);
}

void ExpressionRewriter::visitUnary(const Node& node, Use use) {
    const Node operand = node.children()[0];
    const bool postfix = operand.span().begin == node.span().begin;
    const std::string symbol =
        postfix ? source_.tokenAt(operand.span().end).text : operatorOf(node);
    if (symbol == "&") {
        // A pointer to a member has to stay as it is written.
        if (node.type().kind == CXType_Pointer) {
            const bool fillable =
                use == Use::Lend && !bare(operand).is(CXCursor_ArraySubscriptExpr);
            visit(operand, fillable ? Use::Lend : Use::Address);
        }
    } else if (symbol == "*") {
        visitPlace(node, use);
    } else if (symbol != "++" && symbol != "--") {
        visit(operand, Use::Read);
    } else if (!isPlace(operand)) {
        site().opaque = true;
        visit(operand, Use::Place);
    } else if (postfix) {
        wrap(node, "after(",
             [&] { wrap(operand, "before(", [&] { visit(operand, Use::Place); }); });
    } else {
        wrap(node, "wrote(", [&] { visit(operand, Use::Place); });
    }
}

void ExpressionRewriter::visitBinary(const Node& node) {
    const auto sides = node.children();
    if (!node.is(CXCursor_CompoundAssignOperator) && operatorOf(node) != "=") {
        visitChildren(node, Use::Read);
        return;
    }
    const auto inside = [&] {
        visit(sides[0], Use::Place);
        visit(sides[1], Use::Read);
    };
    if (isPlace(sides[0])) {
        wrap(node, "wrote(", inside);
    } else {
        site().opaque = true;
        inside();
    }
}

void ExpressionRewriter::visitCall(const Node& node) {
    const Node callee = node.referenced();
    const auto arguments = node.arguments();
    const bool own = callee.exists() && !callee.inSystemHeader();
    const bool infix = arguments.size() == 2 && node.span().begin == arguments[0].span().begin;
    if (infix && node.name() == "operator=" && isPlace(arguments[0]) &&
        isWorthReading(arguments[0].type()) &&
        clang_Cursor_isNull(clang_getCursorDefinition(callee.cursor)) == 0 &&
        (!own || clang_CXXMethod_isDefaulted(callee.cursor) != 0)) {
        wrap(node, "wrote(", [&] {
            visit(arguments[0], Use::Place);
            visit(arguments[1], Use::Read);
        });
    } else if (infix && node.name() == "operator>>" && !own && isPlace(arguments[1]) &&
               spellingOf(node.type()).find("stream") != std::string::npos &&
               isWorthReading(bare(arguments[1]).type())) {
        site().opaque = true;
        wrap(node, "extracted(", [&] {
            visit(arguments[0], Use::Place);
            wrap(arguments[1], "before(", [&] { visit(arguments[1], Use::Place); });
        });
    } else {
        visitArguments(node, callee);
    }
}

void ExpressionRewriter::visitArguments(const Node& call, const Node& callee) {
    const bool hooked =
        callee.exists() && catalog_.hooked.contains(take(clang_getCursorUSR(callee.cursor)));
    const bool copies = clang_CXXConstructor_isCopyConstructor(callee.cursor) != 0 ||
                        clang_CXXConstructor_isMoveConstructor(callee.cursor) != 0;
    const bool prints = call.name() == "operator<<" && callee.inSystemHeader();
    site().opaque = site().opaque || !(hooked || copies || prints);

    const auto arguments = call.arguments();
    const auto children = call.children();
    const bool member = !children.empty() && children[0].is(CXCursor_MemberRefExpr) &&
                        callee.is(CXCursor_CXXMethod);
    if (member) {
        visit(children[0], Use::Place);
    }
    // An operator that is a member has its object as the first argument.
    const int first =
        callee.is(CXCursor_CXXMethod) && !member && clang_CXXMethod_isStatic(callee.cursor) == 0
            ? -1
            : 0;
    for (int i = 0; i < static_cast<int>(arguments.size()); ++i) {
        const CXType parameter = clang_getCanonicalType(
            clang_getArgType(callee.type(), static_cast<unsigned>(i + first)));
        Use use = Use::Read;
        if (i + first < 0 || (hooked && isReference(parameter))) {
            use = Use::Place;
        } else if (!hooked && !copies && !prints &&
                   (mayWriteThrough(parameter) || (parameter.kind == CXType_Invalid &&
                                                   arguments[i].type().kind == CXType_Pointer))) {
            use = Use::Lend;
        }
        if (call.span().contains(arguments[i].span())) {
            visit(arguments[i], use);
        }
    }
}

} // namespace glassbox::probe
