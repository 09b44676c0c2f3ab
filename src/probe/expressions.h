// Wraps the reads, writes and subscripts of one site's expressions in hooks.
#pragma once

#include "probe/catalog.h"

#include <span>

namespace glassbox::probe {

class ExpressionRewriter {
public:
    /// What the surrounding code does with an expression that names a place.
    enum class Use { Read, Place, Address, Lend };

    ExpressionRewriter(Catalog& catalog, const Tree& tree, Source& source, Id site)
        : catalog_(catalog), tree_(tree), source_(source), site_(site) {}

    /// What comes from a macro is left whole.
    void rewrite(const Node& expression, Use use = Use::Read);
    /// Also records the values that it compares.
    void rewriteCondition(const Node& condition);
    /// Whether it is a variable, or a part of one, that a reference can be bound to.
    bool isPlace(const Node& expression) const;

private:
    bool leftWhole(const Node& expression);
    void visit(const Node& node, Use use);
    void visitMacro(const Node& node);
    void visitChildren(const Node& node, Use use);
    void visitPlace(const Node& node, Use use);
    void visitSubscript(const Node& node, Use use);
    void visitUnary(const Node& node, Use use);
    void visitAssignment(const Node& node, std::span<const Node> sides);
    void visitExtraction(const Node& node, std::span<const Node> sides);
    void visitCall(const Node& node, Use use);
    void visitArguments(std::span<const Node> arguments, bool hooked);
    void visitOperands(const Node& node);
    bool isHooked(const Node& callee) const;
    void wrap(const Node& node, const std::string& opening, auto visitInside);
    trace::Site& site() { return catalog_.listing.sites[site_]; }
    /// Memory has to be compared after this site.
    void mayWriteUnseen(bool may = true) { site().opaque = site().opaque || may; }

    Catalog& catalog_;
    const Tree& tree_;
    Source& source_;
    Id site_;
};

} // namespace glassbox::probe
