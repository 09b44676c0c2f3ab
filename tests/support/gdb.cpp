#include "support/gdb.h"

#include <sstream>

namespace glassbox::test {

std::string assignmentFolder(std::string_view name) {
    return projectFile("src/assignments/") + std::string(name);
}

std::string buildPlain(const ScratchFolder& folder, std::string_view name,
                       const std::vector<std::string>& flags) {
    const auto dice = folder.write("dice.cpp", R"(#include <random>
extern "C" int rand() noexcept { static std::mt19937 generator(1); return generator() >> 1; })");
    std::string program = folder.path() / name;
    std::vector<std::string> command{"g++", "-o", program, dice.string() + ".o"};
    for (const auto& file : std::filesystem::directory_iterator(assignmentFolder(name))) {
        if (file.path().extension() == ".cpp") {
            command.push_back(file.path());
        }
    }
    command.insert(command.end(), flags.begin(), flags.end());
    execute({"g++", "-O1", "-c", dice, "-o", dice.string() + ".o"});
    if (const Finished built = execute(command); built.status != 0) {
        throw std::runtime_error(built.err);
    }
    return program;
}

GdbRun stepWithGdb(std::string_view name, std::string_view input) {
    const ScratchFolder folder;
    const std::string program = buildPlain(folder, name, {"-O0", "-g"});
    // With no libraries' symbols, `step` passes over their functions.
    const Finished run = execute({"gdb",
                                  "-batch",
                                  "-nx",
                                  "-iex",
                                  "set debuginfod enabled off",
                                  "-iex",
                                  "set auto-solib-add off",
                                  "-ex",
                                  "set $input = \"" + folder.write("input", input).string() + "\"",
                                  "-ex",
                                  "set $folder = \"" + assignmentFolder(name) + "\"",
                                  "-ex",
                                  "skip -gfi /usr/include/c++/*/*",
                                  "-ex",
                                  "skip -gfi /usr/include/c++/*/*/*",
                                  "-ex",
                                  "skip file opponent.cpp",
                                  "-x",
                                  projectFile("tests/support/step.py"),
                                  program});
    GdbRun stepped;
    std::istringstream lines(run.out);
    for (std::string line, word; std::getline(lines, line);) {
        std::istringstream words(line);
        if (words >> word && word == "SECONDS") {
            words >> stepped.seconds;
        } else if (word == "STOP") {
            GdbStop& stop = stepped.stops.emplace_back();
            words >> stop.file >> stop.line;
            while (words >> word) { // The innermost of two variables of one name comes first.
                stop.values.emplace(word.substr(0, word.find('=')),
                                    std::stoull(word.substr(word.find('=') + 1)));
            }
        }
        word.clear();
    }
    if (stepped.seconds == 0) {
        throw std::runtime_error("gdb did not finish: " + run.err);
    }
    return stepped;
}

} // namespace glassbox::test
