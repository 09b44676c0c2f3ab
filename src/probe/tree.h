// The program's own part of what `clang++ -fsyntax-only -Xclang -ast-dump=json` prints.
#pragma once

#include "probe/files.h"

#include <memory>
#include <set>

namespace glassbox::probe {

struct Node;

/// Of one source file, with the headers that it includes.
class Tree {
public:
    /// Throws std::runtime_error if the text is not such a dump, or is nested too deeply.
    Tree(std::string path, std::string_view json, const Files& files);

    const std::string& path() const { return path_; }
    const Node& root() const { return *root_; }
    /// Null for a declaration of the library's.
    const Node* declaration(const std::string& id) const;
    /// What each of the program's own typedefs stands for.
    const std::map<std::string, std::string>& aliases() const { return aliases_; }
    bool isTemplateParameter(const std::string& name) const { return parameters_.contains(name); }

private:
    std::string path_;
    std::shared_ptr<const Node> root_;
    std::map<std::string, const Node*> declarations_;
    std::map<std::string, std::string> aliases_;
    std::set<std::string> parameters_;
};

} // namespace glassbox::probe
