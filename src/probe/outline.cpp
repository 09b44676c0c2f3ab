#include "probe/outline.h"

#include "probe/source.h"
#include "probe/syntax.h"
#include "probe/types.h"

#include <array>
#include <filesystem>
#include <fmt/core.h>

namespace glassbox::probe {
namespace {

struct Fact {
    enum class Kind { Include, Variable, Constant, Prototype, Function, Call };

    Kind kind;
    NameFact name;
    FunctionFact function;
};

std::string lineFor(const Fact& fact) {
    constexpr std::array kinds{"include", "global", "global", "prototype", "function", "call"};
    std::string line = fmt::format("{}\t{}\t{}\t{}", kinds.at(static_cast<std::size_t>(fact.kind)),
                                   fact.name.place.file, fact.name.place.line, fact.name.name);
    if (fact.kind == Fact::Kind::Function) {
        const FunctionFact& it = fact.function;
        line += fmt::format("\t{}\t{}\t{}", it.result, it.firstCall,
                            it.returnsOneConstant ? "constant" : "varies");
        for (const Parameter& parameter : it.parameters) {
            line += "\t" + parameter.type + "\t" + parameter.name;
        }
    }
    return line + (fact.kind == Fact::Kind::Call       ? "\t" + fact.name.caller + "\n"
                   : fact.kind == Fact::Kind::Variable ? "\tvariable\n"
                   : fact.kind == Fact::Kind::Constant ? "\tconst\n"
                                                       : "\n");
}

std::string firstCallIn(const Node& statement) {
    std::string name;
    statement.walk(
        [&](const Node& it) { name = name.empty() && isCall(it) ? calleeOf(it).name : name; });
    return name;
}

class FactFinder {
public:
    FactFinder(const Tree& tree, const Files& files) : tree_(tree), files_(files) {
        addIncludes(tree.path());
        addDeclarations(tree.root());
    }

    std::vector<Fact> facts;

private:
    const Source& sourceOf(const std::string& path) {
        return sources_.try_emplace(path, path, files_.at(path)).first->second;
    }

    Place placeOf(const std::string& path, unsigned offset) {
        return {std::filesystem::path(path).filename(), sourceOf(path).lineAt(offset)};
    }

    void addIncludes(const std::string& path) {
        if (!files_.contains(path) || !included_.insert(path).second) {
            return;
        }
        for (const Include& include : includesIn(files_.at(path))) {
            const std::string own = ownFileFor(include, path, files_);
            // One under `#ifdef _WIN32` is not included here.
            if (!include.conditional || !own.empty()) {
                facts.push_back(
                    {Fact::Kind::Include,
                     {{std::filesystem::path(path).filename(), include.line}, include.name}});
                addIncludes(own);
            }
        }
    }

    void addDeclarations(const Node& scope) {
        for (const Node& node : scope.children) {
            if (node.file.empty() || node.isImplicit) {
                continue;
            }
            const NameFact name{placeOf(node.file, node.nameAt.offset), node.name};
            if (node.is("VarDecl")) {
                const bool constant = node.type.find("const") != std::string::npos;
                facts.push_back({constant ? Fact::Kind::Constant : Fact::Kind::Variable, name});
            } else if (const Node* body = node.child("CompoundStmt", "CXXTryStmt");
                       node.is("FunctionDecl")) {
                body != nullptr ? addFunction(node, *body, name)
                                : facts.push_back({Fact::Kind::Prototype, name});
            } else if (node.is("NamespaceDecl")) {
                addDeclarations(node);
            }
        }
    }

    void addFunction(const Node& node, const Node& body, const NameFact& name) {
        std::vector<const Node*> results;
        std::vector<Fact> calls;
        body.walk([&](const Node& it) {
            if (it.is("ReturnStmt") && !it.children.empty()) {
                results.push_back(&it.children[0]);
            } else if (isCall(it) && calleeOf(it).targetKind == "FunctionDecl" &&
                       !it.file.empty()) {
                calls.push_back(
                    {Fact::Kind::Call,
                     {placeOf(it.file, it.first.offset), calleeOf(it).name, node.name}});
            }
        });
        FunctionFact function{name.place, node.name, resolved(resultTypeOf(node), tree_),
                              body.children.empty() ? "" : firstCallIn(body.children[0]),
                              results.size() == 1 && isConstant(*results[0], tree_)};
        for (const Node& parameter : node.children) {
            if (parameter.is("ParmVarDecl")) {
                const auto brackets = sourceOf(node.file).bracketsOf(parameter);
                const std::string type = resolved(parameter.type, tree_);
                function.parameters.push_back(
                    {brackets ? asArray(type, *brackets) : type, parameter.name});
            }
        }
        facts.push_back({Fact::Kind::Function, name, std::move(function)});
        facts.insert(facts.end(), calls.begin(), calls.end());
    }

    const Tree& tree_;
    const Files& files_;
    std::map<std::string, Source> sources_;
    std::set<std::string> included_;
};

} // namespace

void Outline::add(const Tree& unit, const Files& files) {
    for (const Fact& fact : FactFinder(unit, files).facts) {
        if (!seen_.insert(lineFor(fact)).second) {
            continue;
        }
        switch (fact.kind) {
        case Fact::Kind::Include: includes.push_back(fact.name); break;
        case Fact::Kind::Variable: globalVariables.push_back(fact.name); break;
        case Fact::Kind::Prototype: prototypes.push_back(fact.name); break;
        case Fact::Kind::Function: functions.push_back(fact.function); break;
        case Fact::Kind::Call: calls.push_back(fact.name); break;
        case Fact::Kind::Constant: break;
        }
    }
}

const FunctionFact* Outline::function(std::string_view name) const {
    const auto found = std::ranges::find(functions, name, &FunctionFact::name);
    return found == functions.end() ? nullptr : &*found;
}

bool Outline::isCalled(std::string_view name) const {
    return std::ranges::any_of(
        calls, [&](const NameFact& it) { return it.name == name && it.caller != name; });
}

std::string outlineText(const Tree& unit, const Files& files) {
    std::string text;
    for (const Fact& fact : FactFinder(unit, files).facts) {
        text += lineFor(fact);
    }
    return text;
}

} // namespace glassbox::probe
