#include "probe/outline.h"

#include "probe/instrument/expressions.h"

#include <algorithm>
#include <filesystem>
#include <fmt/core.h>

namespace glassbox::probe {
namespace {

std::string fact(std::string_view kind, const Node& node, const std::string& columns) {
    return fmt::format("{}\t{}\t{}\t{}\n", kind,
                       std::filesystem::path(node.file()).filename().string(), node.line(),
                       columns);
}

std::string firstCallIn(const Node& body) {
    const auto statements = body.children();
    if (statements.empty()) {
        return "";
    }
    auto nodes = statements[0].descendants();
    nodes.insert(nodes.begin(), statements[0]);
    const auto call = std::ranges::find(nodes, CXCursor_CallExpr, &Node::kind);
    return call == nodes.end() ? "" : call->name();
}

/// Whether all it ever does with `return` is give one constant.
bool returnsOneConstant(const Node& body) {
    std::vector<Node> values;
    for (const Node& node : body.descendants()) {
        if (node.is(CXCursor_ReturnStmt) && !node.children().empty()) {
            values.push_back(node.children()[0]);
        }
    }
    return values.size() == 1 && isConstant(values[0]);
}

std::string functionFacts(const Node& function) {
    const Node body = function.children().back();
    const CXType result = clang_getCanonicalType(clang_getCursorResultType(function.cursor));
    std::string columns =
        fmt::format("{}\t{}\t{}\t{}", function.name(), spellingOf(result), firstCallIn(body),
                    returnsOneConstant(body) ? "constant" : "varies");
    for (const Node& parameter : function.arguments()) {
        columns += "\t" + spellingOf(parameter.type()) + "\t" + parameter.name();
    }
    std::string facts = fact("function", function, columns);
    for (const Node& node : body.descendants()) {
        if (node.is(CXCursor_CallExpr) && node.referenced().is(CXCursor_FunctionDecl)) {
            facts += fact("call", node, node.name() + "\t" + function.name());
        }
    }
    return facts;
}

std::string factsIn(const Node& scope) {
    std::string facts;
    for (const Node& node : scope.children()) {
        if (node.inSystemHeader() || node.file().empty()) {
            continue;
        }
        if (node.is(CXCursor_InclusionDirective)) {
            facts += fact("include", node, node.name());
        } else if (node.is(CXCursor_VarDecl)) {
            const bool constant = spellingOf(node.type()).find("const") != std::string::npos;
            facts += fact("global", node, node.name() + (constant ? "\tconst" : "\tvariable"));
        } else if (node.is(CXCursor_FunctionDecl)) {
            facts += node.isDefinition() && !node.children().empty()
                         ? functionFacts(node)
                         : fact("prototype", node, node.name());
        } else if (node.is(CXCursor_Namespace)) {
            facts += factsIn(node);
        }
    }
    return facts;
}

} // namespace

std::string outline(const std::vector<std::string>& files, const std::vector<std::string>& flags) {
    std::string facts;
    for (const auto& file : files) {
        facts += factsIn(Unit(file, flags).root());
    }
    return facts;
}

} // namespace glassbox::probe
