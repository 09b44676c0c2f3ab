// The shape of src/ui.
#include "base/words.h"
#include "support/catch.h"
#include "support/shell.h"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace glassbox::test {
namespace {

/// Such as "ui/state/tab.h", with what it includes.
std::map<std::string, std::vector<std::string>> includesOfUi() {
    std::map<std::string, std::vector<std::string>> includes;
    const std::filesystem::path sources = projectFile("src");
    for (const auto& file : std::filesystem::recursive_directory_iterator(sources / "ui")) {
        for (const std::string& line : split(file.is_directory() ? "" : contentsOf(file), '\n')) {
            if (line.starts_with("#include ")) {
                includes[file.path().lexically_relative(sources)].push_back(
                    line.substr(10, line.find_last_of("\">") - 10));
            }
        }
    }
    return includes;
}

/// The few files at the top of ui/ come before every folder.
int layerOf(const std::string& file) {
    static const std::map<std::string, int> layers{{"state", 1},  {"widgets", 2}, {"panes", 3},
                                                   {"panels", 3}, {"dialogs", 4}, {"shell", 5}};
    const auto parts = split(file, '/');
    return parts.size() == 2 ? 0 : layers.at(parts[1]);
}

} // namespace

TEST_CASE("Each folder of ui includes only those before it, and no thread, process or host") {
    const auto includes = includesOfUi();
    REQUIRE(includes.contains("ui/shell/workbench.cpp"));
    for (const auto& entry : includes) {
        for (const std::string& included : entry.second) {
            INFO(entry.first << " includes " << included);
            CHECK((!included.starts_with("ui/") || layerOf(included) <= layerOf(entry.first)));
            CHECK(!included.starts_with("app/"));
            CHECK((!included.starts_with("toolchain/native/") ||
                   included.ends_with("/confinement.h")));
            CHECK((included != "thread" && included != "fstream" && included != "unistd.h"));
        }
    }
}

} // namespace glassbox::test
