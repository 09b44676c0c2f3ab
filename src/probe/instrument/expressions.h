// Wraps the reads, writes and subscripts of one site's expressions in hooks.
#pragma once

#include "probe/instrument/catalog.h"

namespace glassbox::probe {

/// Whether the compiler can work it out, in which case it may have to stay a constant.
bool isConstant(const Node& node);

class ExpressionRewriter {
public:
    /// What the surrounding code does with an expression that names a place.
    enum class Use { Read, Place, Address, Lend };

    ExpressionRewriter(Catalog& catalog, Source& source, Id site)
        : catalog_(catalog), source_(source), site_(site) {}

    /// An expression that comes partly from a macro is left whole.
    void rewrite(const Node& expression, Use use = Use::Read);
    /// Also records the values that it compares.
    void rewriteCondition(const Node& condition);

private:
    bool leftWhole(const Node& expression);
    void visit(const Node& node, Use use);
    void visitChildren(const Node& node, Use use);
    void visitPlace(const Node& node, Use use);
    void visitSubscript(const Node& node, Use use);
    void visitUnary(const Node& node, Use use);
    void visitBinary(const Node& node);
    void visitCall(const Node& node);
    void visitArguments(const Node& call, const Node& callee);
    void visitOperands(const Node& node);
    bool compares(const Node& node) const;
    std::string operatorOf(const Node& binary) const;
    void wrap(const Node& node, const std::string& opening, auto visitInside);
    trace::Site& site() { return catalog_.listing.sites[site_]; }

    Catalog& catalog_;
    Source& source_;
    Id site_;
};

} // namespace glassbox::probe
