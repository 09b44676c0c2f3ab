#include "support/shell.h"

#include "base/words.h"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <sys/wait.h>

namespace glassbox::test {

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "glassbox-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot make " + name);
    }
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::string& name, std::string_view text) const {
    auto file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
    return file;
}

std::string contentsOf(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

std::string projectFile(const std::string& name) {
    return GLASSBOX_SOURCE_DIR "/" + name;
}

std::string program(const std::string& name) {
    return GLASSBOX_BIN_DIR "/" + name;
}

Finished execute(const std::vector<std::string>& command, std::string_view input) {
    const ScratchFolder folder;
    std::string line;
    for (const auto& word : command) {
        line += shellWord(word) + " ";
    }
    line += "<" + shellWord(folder.write("in", input).string()) + " >" +
            shellWord((folder.path() / "out").string()) + " 2>" +
            shellWord((folder.path() / "err").string());
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contentsOf(folder.path() / "out"),
            contentsOf(folder.path() / "err")};
}

} // namespace glassbox::test
