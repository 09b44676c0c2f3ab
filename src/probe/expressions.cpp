#include "probe/expressions.h"

#include "probe/syntax.h"
#include "probe/types.h"

#include <fmt/core.h>

namespace glassbox::probe {
namespace {

using Words = std::set<std::string_view>;

const Words comparisons{"<", "<=", ">", ">=", "==", "!="};
const Words connectives{"&&", "||", "!"};
const Words assignments{"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="};
/// The library's members that only hand out a part of their object.
const Words accessors{"operator[]", "at", "front", "back", "top", "begin", "end"};

/// A built-in operator or, in a template, one that may turn out to be.
struct Operation {
    std::string_view symbol;
    std::span<const Node> operands;
    bool isPostfix = false;
};

Operation operationOf(const Node& node) {
    if (node.is("UnaryOperator", "BinaryOperator", "CompoundAssignOperator")) {
        return {node.opcode, node.children, node.isPostfix};
    }
    if (!node.is("CXXOperatorCallExpr") || !calleeOf(node).is("UnresolvedLookupExpr")) {
        return {};
    }
    const auto symbol = std::string_view(calleeOf(node).name).substr(std::size("operator") - 1);
    const auto operands = std::span(node.children).subspan(1);
    const bool isPostfix = (symbol == "++" || symbol == "--") && operands.size() == 2;
    return {symbol, isPostfix ? operands.first(1) : operands, isPostfix};
}

bool compares(const Node& expression) {
    const Node& node = bare(expression);
    const Operation operation = operationOf(node);
    return comparisons.contains(operation.symbol) ||
           (connectives.contains(operation.symbol) &&
            std::ranges::any_of(operation.operands, compares)) ||
           (node.is("ParenExpr") && compares(node.children[0]));
}

bool isLiteral(const Node& node) {
    const auto literal = [](const Node& it) {
        return it.kind.ends_with("Literal") || it.is("CXXBoolLiteralExpr");
    };
    return literal(node) || (node.is("UnaryOperator") && literal(bare(node.children[0])));
}

/// In a template, only the compiler knows.
bool mayBeNumber(const Node& node, const Tree& tree) {
    const std::string_view type = node.type;
    return (isArithmetic(type) && !node.is("GNUNullExpr")) || type == "<dependent type>" ||
           tree.isTemplateParameter(std::string(type.substr(type.rfind(' ') + 1)));
}

/// As it is passed: a reference or a pointer to something that is not const.
bool isWritable(const Node& argument) {
    return argument.isLvalue() ? !isConst(argument.type)
                               : isPointer(argument.type) && !argument.type.starts_with("const ");
}

} // namespace

bool ExpressionRewriter::isPlace(const Node& expression) const {
    const Node& node = bare(expression);
    const Node* target = tree_.declaration(node.target);
    if (node.type.find("volatile") != std::string::npos || hasVariableLength(node.type) ||
        !node.nonOdrUseReason.empty() || source_.isFromMacro(node)) {
        return false;
    }
    if (const Operation operation = operationOf(node); !operation.symbol.empty()) {
        return operation.symbol == "*" && operation.operands.size() == 1;
    }
    if (node.is("DeclRefExpr")) {
        return target != nullptr && target->is("VarDecl", "ParmVarDecl", "BindingDecl") &&
               !isConstant(*target, tree_);
    }
    if (node.is("MemberExpr", "ArraySubscriptExpr")) {
        return node.isLvalue() &&
               (target == nullptr || (target->is("FieldDecl", "VarDecl") && !target->isBitfield)) &&
               !isConstant(bare(node.children[0]), tree_);
    }
    return node.is("ParenExpr") ? isPlace(node.children[0])
                                : node.is("CXXDependentScopeMemberExpr");
}

void ExpressionRewriter::wrap(const Node& node, const std::string& opening, auto visitInside) {
    const Span span = source_.spanOf(node);
    source_.insert(span.begin, " " + opening);
    visitInside();
    source_.insert(span.end, ")");
}

bool ExpressionRewriter::leftWhole(const Node& expression) {
    const Span span = source_.spanOf(expression);
    if (!source_.touchesLooseMacro(span)) {
        return false;
    }
    mayWriteUnseen();
    catalog_.report(source_, span.begin, "an expression with a macro in it");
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
    if (compares(condition) && !source_.isFromMacro(condition)) {
        visitOperands(condition);
    } else {
        visit(condition, Use::Read);
    }
}

void ExpressionRewriter::visitOperands(const Node& expression) {
    const Node& node = bare(expression);
    const Operation operation = operationOf(node);
    const bool fromMacro = source_.isFromMacro(node);
    // Some libraries' NULL is 0L, which a hook would turn into a plain number. In a template it has
    // no cast yet.
    const bool isNull =
        expression.castKind == "NullToPointer" || source_.text(source_.spanOf(node)) == "NULL";
    if (!fromMacro && (compares(node) || connectives.contains(operation.symbol))) {
        for (const Node& operand :
             node.is("ParenExpr") ? std::span(node.children) : operation.operands) {
            visitOperands(operand);
        }
    } else if (mayBeNumber(node, tree_) && !isNull && (fromMacro || !isLiteral(node))) {
        site().operands.push_back({source_.spanOf(node).begin, source_.spanOf(node).end});
        wrap(node, fmt::format("(gb_::Operand{{{}}}, ", site().operands.size() - 1),
             [&] { visit(node, Use::Read); });
    } else {
        visit(node, Use::Read);
    }
}

void ExpressionRewriter::visit(const Node& node, Use use) {
    if (!node.isExpression() || source_.spanOf(node).empty()) {
        return;
    }
    const Operation operation = operationOf(node);
    if (source_.isFromMacro(node)) {
        visitMacro(node);
    } else if (operation.operands.size() == 1) {
        visitUnary(node, use);
    } else if (assignments.contains(operation.symbol)) {
        visitAssignment(node, operation.operands);
    } else if (!operation.symbol.empty()) {
        // In a template, this may be reading from a stream, and what a comma gives may be written.
        const bool mayExtract = operation.symbol == ">>" && !isArithmetic(node.type);
        mayWriteUnseen(node.type == "<dependent type>" || (use != Use::Read && node.isLvalue()));
        visit(operation.operands[0], Use::Read);
        visit(operation.operands[1], mayExtract ? Use::Lend : Use::Read);
    } else if (node.is("DeclRefExpr", "MemberExpr", "CXXDependentScopeMemberExpr",
                       "ArraySubscriptExpr")) {
        visitPlace(node, use);
    } else if (isCall(node)) {
        visitCall(node, use);
    } else if (node.is("CXXConstructExpr", "CXXTemporaryObjectExpr")) {
        // clang does not say which constructor it is.
        const bool copies = node.children.size() == 1 && node.children[0].type.ends_with(node.type);
        copies ? visitChildren(node, Use::Read) : visitArguments(node.children, false);
    } else if (&bare(node) != &node || node.is("ParenExpr")) {
        visitChildren(node, use);
    } else if (node.is("StmtExpr")) {
        mayWriteUnseen();
        catalog_.report(source_, node.first.offset, "a block inside an expression");
    } else if (node.kind.ends_with("CastExpr") ||
               node.is("ConditionalOperator", "InitListExpr", "CXXStdInitializerListExpr",
                       "CXXNewExpr", "CXXDeleteExpr", "CXXThrowExpr",
                       "CXXRewrittenBinaryOperator")) {
        mayWriteUnseen(use != Use::Read); // What these give may be written to, out of sight.
        visitChildren(node, Use::Read);
    } else { // Literals, sizeof, lambdas, and what a template has left open.
        mayWriteUnseen(!node.children.empty());
    }
}

void ExpressionRewriter::visitMacro(const Node& node) {
    bool usesVariables = false;
    node.walk([&](const Node& it) {
        const Node* target = tree_.declaration(it.target);
        usesVariables = usesVariables || (target != nullptr && !isConstant(it, tree_));
        mayWriteUnseen(usesVariables || isCall(it));
    });
    if (usesVariables) {
        catalog_.report(source_, node.first.offset, "an expression from a macro");
    }
}

void ExpressionRewriter::visitChildren(const Node& node, Use use) {
    unsigned reached = 0;
    for (const Node& child : node.children) {
        // Default arguments and default values stand elsewhere, and a filler is there twice.
        const Span span = source_.spanOf(child);
        if (span.begin >= reached && source_.spanOf(node).contains(span)) {
            visit(child, use);
            reached = span.end;
        }
    }
}

void ExpressionRewriter::visitPlace(const Node& node, Use use) {
    const auto inside = [&] {
        if (node.is("ArraySubscriptExpr")) {
            visitSubscript(node, use);
        } else if (const Operation operation = operationOf(node); operation.symbol == "*") {
            visit(operation.operands[0], Use::Read);
        } else {
            visitChildren(node, Use::Place);
        }
    };
    if (use == Use::Read && isPlace(node) && dimensionsOf(node.type).empty()) {
        wrap(node, "(gb_::read, ", inside);
    } else if (use == Use::Lend && isPlace(node)) {
        wrap(node, "(gb_::lend, ", inside);
    } else {
        inside();
    }
}

void ExpressionRewriter::visitSubscript(const Node& node, Use use) {
    const Node& array = bare(node.children[0]);
    const Node* declared = tree_.declaration(array.target);
    const bool isParameter =
        declared != nullptr && declared->file == source_.path() && source_.bracketsOf(*declared);
    const auto unchecked = [&] { visit(array, Use::Place); };
    // Taking the address one past the end is allowed.
    const bool checkable = use != Use::Address && !source_.isFromMacro(array);
    if (checkable && !dimensionsOf(array.type).empty() && isPlace(array)) {
        wrap(array, "gb_::checked(", unchecked);
    } else if (checkable && (variableRankOf(array.type) == 1 || (isParameter && isPlace(array)))) {
        wrap(array, "gb_::checkedLater(", unchecked);
    } else {
        visit(array, variableRankOf(array.type) > 1 ? Use::Place : Use::Read);
    }
    visit(node.children[1], Use::Read);
}

void ExpressionRewriter::visitUnary(const Node& node, Use use) {
    const auto [symbol, operands, isPostfix] = operationOf(node);
    const Node& operand = operands[0];
    const auto asPlace = [&] { visit(operand, Use::Place); };
    if (symbol == "&") {
        visit(operand, use == Use::Lend && !bare(operand).is("ArraySubscriptExpr") ? Use::Lend
                                                                                   : Use::Address);
    } else if (symbol == "*") {
        visitPlace(node, use);
    } else if (symbol != "++" && symbol != "--") {
        visit(operand, Use::Read);
    } else if (!isPlace(operand)) {
        mayWriteUnseen();
        asPlace();
    } else if (isPostfix) {
        mayWriteUnseen(node.type == "<dependent type>");
        wrap(node, "(gb_::after, ", [&] { wrap(operand, "(gb_::before, ", asPlace); });
    } else {
        wrap(node, "(gb_::wrote, ", [&] { wrap(operand, "(gb_::update, ", asPlace); });
    }
}

void ExpressionRewriter::visitAssignment(const Node& node, std::span<const Node> sides) {
    const std::string_view symbol = operationOf(node).symbol;
    const bool updates = !symbol.empty() && symbol != "=" && isPlace(sides[0]);
    const auto inside = [&] {
        const auto asPlace = [&] { visit(sides[0], Use::Place); };
        updates ? wrap(sides[0], "(gb_::update, ", asPlace) : asPlace();
        visit(sides[1], Use::Read);
    };
    if (isPlace(sides[0])) {
        wrap(node, "(gb_::wrote, ", inside);
    } else {
        mayWriteUnseen();
        inside();
    }
}

void ExpressionRewriter::visitExtraction(const Node& node, std::span<const Node> sides) {
    mayWriteUnseen();
    wrap(node, "gb_::extracted(", [&] {
        visit(sides[0], Use::Place);
        wrap(sides[1], "gb_::into(", [&] { visit(sides[1], Use::Place); });
    });
}

bool ExpressionRewriter::isHooked(const Node& callee) const {
    const Node* target = tree_.declaration(callee.target);
    return target != nullptr && target->isFunction() && !target->isImplicit &&
           !catalog_.unhooked.contains(target->name);
}

void ExpressionRewriter::visitCall(const Node& node, Use use) {
    const Node& callee = calleeOf(node);
    auto arguments = std::span(node.children).subspan(1);
    const bool isOperator = node.is("CXXOperatorCallExpr");
    const bool hooked = isHooked(callee);
    const Node* own = tree_.declaration(callee.target);
    const bool library = own == nullptr && !callee.target.empty();
    if (isOperator && callee.name == "operator=" && !hooked) {
        return visitAssignment(node, arguments);
    }
    if (isOperator && callee.name == "operator>>" && library &&
        node.type.find("stream") != std::string::npos && arguments[1].isLvalue() &&
        isPlace(arguments[1]) && dimensionsOf(arguments[1].type).empty()) {
        return visitExtraction(node, arguments);
    }

    if (library && callee.name == "operator bool" && !catalog_.hooksTestedStreams) {
        return mayWriteUnseen();
    }

    const Node* object = nullptr;
    if (isOperator && callee.targetKind == "CXXMethodDecl") {
        object = &arguments[0];
        arguments = arguments.subspan(1);
    } else if (callee.kind.ends_with("MemberExpr") && !callee.children.empty()) {
        object = &callee.children[0];
    } else if (!isOperator && !callee.is("ParenExpr")) {
        visit(callee, Use::Read);
    }
    if (object != nullptr) {
        visit(*object, Use::Place);
    }
    if (library && callee.name == "operator<<") {
        for (const Node& argument : arguments) {
            visit(argument, Use::Read);
        }
        return;
    }
    const bool onlyLooks = object == nullptr || object->type.starts_with("const ") ||
                           (use == Use::Read && accessors.contains(callee.name) &&
                            object->type.find("map<") == std::string::npos);
    mayWriteUnseen(!hooked && !(library && onlyLooks));
    visitArguments(arguments, hooked);
}

void ExpressionRewriter::visitArguments(std::span<const Node> arguments, bool hooked) {
    for (const Node& argument : arguments) {
        const bool byReference = argument.valueCategory != "prvalue";
        // An iterator is a way to write too.
        mayWriteUnseen(!hooked &&
                       (isWritable(argument) || (!byReference && !isArithmetic(argument.type) &&
                                                 !isPointer(argument.type))));
        visit(argument, hooked                 ? (byReference ? Use::Place : Use::Read)
                        : isWritable(argument) ? Use::Lend
                                               : Use::Read);
    }
}

} // namespace glassbox::probe
