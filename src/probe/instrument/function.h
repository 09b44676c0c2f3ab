// Puts a step before each statement of one function, and declares its variables.
#pragma once

#include "probe/instrument/catalog.h"

namespace glassbox::probe {

/// The call that tells the recorder about a variable.
std::string declaring(const Node& declaration, Id variable, bool hasValue);

class FunctionRewriter {
public:
    FunctionRewriter(Catalog& catalog, Source& source, const Node& function)
        : catalog_(catalog), source_(source), function_(function) {}

    void rewrite(const Node& body);

private:
    /// The parts of `keyword ( a ; b ; c ) body`.
    struct Head {
        std::vector<Span> parts;
        std::vector<Node> inside;
        std::vector<Node> bodies;
    };

    void scoped(auto rewriteInside);
    void statements(const Node& compound);
    void statement(const Node& node);
    void body(const Node& node, const std::string& opening = "");
    void simple(const Node& node, trace::SiteKind kind);
    void declaration(const Node& node);
    void returnValue(const Node& value, Id site);
    void branchOrWhile(const Node& node, trace::SiteKind kind);
    void doWhile(const Node& node);
    void forLoop(const Node& node);
    void rangeFor(const Node& node);
    void tryBlock(const Node& node);
    void condition(const Node& node, trace::SiteKind kind, const std::string& first = "");
    /// The calls that declare the statement's variables, each ending in a comma.
    std::string variables(const Node& statement, Id site);
    std::string variable(const Node& declaration, bool hasValue);

    Id stepBefore(trace::SiteKind kind, Span text);
    std::optional<Head> headOf(const Node& node, unsigned afterKeyword) const;
    unsigned endOf(const Node& statement) const;

    Catalog& catalog_;
    Source& source_;
    Node function_;
    Id id_ = trace::none;
    std::vector<Id> inScope_;
};

} // namespace glassbox::probe
