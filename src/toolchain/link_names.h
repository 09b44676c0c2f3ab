// What a source file offers to the linker and asks of it, guessed from its text.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace glassbox::toolchain {

/// A member is `Class::member`. Overloads share a name, and namespaces are left out.
struct LinkNames {
    std::set<std::string> defined;
    std::set<std::string> exported; ///< Those of `defined` that other files can use.
    /// Prototypes, `extern` variables, and the names of classes and namespaces.
    std::set<std::string> declared;

    bool hasMain() const { return defined.contains("main") || defined.contains("_tmain"); }
    void add(const LinkNames& other);
    /// Whether the other defines something that is declared here and not defined.
    bool needs(const LinkNames& other) const;
};

LinkNames linkNamesIn(std::string_view text);

} // namespace glassbox::toolchain
