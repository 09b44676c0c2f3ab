// glassbox-probe, which the build runs on the games. It trusts the code that it is given.
#include "base/files.h"
#include "probe/command/clang.h"
#include "probe/outline.h"
#include "probe/single_file.h"

#include <algorithm>
#include <fmt/core.h>

namespace glassbox::probe {
namespace {

namespace fs = std::filesystem;

constexpr const char* usage =
    "usage: glassbox-probe instrument OUTPUT [--name NAME] [--opaque FILE] [--no-text] FILE...\n"
    "                      [-- COMPILER-FLAG...]\n"
    "       glassbox-probe outline OUTPUT FILE... [-- COMPILER-FLAG...]";

struct ProbeRequest {
    std::vector<std::string> files;
    std::vector<std::string> opaqueNames;
    std::vector<std::string> compilerFlags;
    SingleFileOptions options;
};

ProbeRequest requestFrom(const std::vector<std::string>& words) {
    ProbeRequest request;
    for (std::size_t i = 2; i < words.size(); ++i) {
        if (words[i] == "--") {
            request.compilerFlags.assign(words.begin() + i + 1, words.end());
            break;
        }
        if (words[i] == "--name") {
            request.options.name = words.at(++i);
        } else if (words[i] == "--opaque") {
            request.opaqueNames.push_back(words.at(++i));
        } else if (words[i] == "--no-text") {
            request.options.keepText = false;
        } else {
            request.files.push_back(fs::absolute(words[i]).lexically_normal());
        }
    }
    if (request.files.empty() || (words[0] != "instrument" && words[0] != "outline")) {
        throw std::runtime_error(usage);
    }
    return request;
}

std::string outline(const ProbeRequest& request) {
    const Clang clang(request.compilerFlags);
    std::string text;
    for (const std::string& path : request.files) {
        const Parsed parsed = clang.parse(path);
        text += outlineText(parsed.tree, parsed.files);
    }
    return text;
}

std::string instrumented(ProbeRequest request) {
    const Clang clang(request.compilerFlags);
    const std::string root = clang.folder() / "program.gb.cpp";
    writeFile(root, rootIncluding(request.files), Durability::SurvivesKill);
    const Parsed parsed = clang.parse(root);
    if (!parsed.firstError.empty()) {
        throw std::runtime_error(parsed.firstError);
    }
    for (const auto& [path, text] : parsed.files) {
        if (std::ranges::count(request.opaqueNames, fs::path(path).filename().string()) > 0) {
            request.options.unsteppedFiles.push_back(path);
        }
    }
    const SingleFile result = instrumentAsOne(parsed.files, parsed.tree, request.options);
    for (const trace::LeftWhole& it : result.leftWhole) {
        fmt::print(stderr, "{}:{}: left whole: {}\n", it.file, it.line, it.reason);
    }
    return result.code;
}

} // namespace
} // namespace glassbox::probe

int main(int argc, char** argv) {
    using namespace glassbox;
    try {
        const std::vector<std::string> words(argv + 1, argv + argc);
        const probe::ProbeRequest request = probe::requestFrom(words);
        writeFile(words[1],
                  words[0] == "outline" ? probe::outline(request) : probe::instrumented(request),
                  Durability::SurvivesKill);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
