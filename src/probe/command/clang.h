// Asks the system's clang++ for syntax trees.
#pragma once

#include "probe/tree.h"

#include <filesystem>

namespace glassbox::probe {

struct Parsed {
    Files files; ///< The one that was named, and its own headers.
    Tree tree;
    std::string firstError; ///< Empty if it compiles.
};

class Clang {
public:
    explicit Clang(const std::vector<std::string>& flags);
    Clang(const Clang&) = delete;
    ~Clang();

    /// Temporary, and removed with this.
    const std::filesystem::path& folder() const { return folder_; }
    Parsed parse(const std::string& path) const;

private:
    /// Returns its standard output. Its standard error is left in the folder.
    std::string run(const std::vector<std::string>& arguments) const;

    std::filesystem::path folder_;
    std::vector<std::string> flags_;
};

} // namespace glassbox::probe
