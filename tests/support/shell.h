// Real files and real processes, for tests that use the programs as a person would.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::test {

/// A new, empty folder that is removed with its contents at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    /// Makes any folders in `name`, and returns the file's path.
    std::filesystem::path write(const std::string& name, std::string_view text) const;

private:
    std::filesystem::path path_;
};

std::string contentsOf(const std::filesystem::path& file);

/// The path of a file of the project's.
std::string projectFile(const std::string& name);
/// The path of one of the project's built programs.
std::string program(const std::string& name);

struct Finished {
    int status = 0;
    std::string out;
    std::string err;
};

Finished execute(const std::vector<std::string>& command, std::string_view input = "");

} // namespace glassbox::test
