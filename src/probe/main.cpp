// glassbox-probe, which the build and `glassbox check` run.

#include "probe/instrument/instrument.h"
#include "probe/outline.h"

#include <fmt/core.h>
#include <fstream>

namespace {

constexpr const char* usage =
    "usage: glassbox-probe instrument OUTPUT [--name NAME] [--opaque FILE] [--no-text] FILE...\n"
    "                      [-- COMPILER-FLAG...]\n"
    "       glassbox-probe outline OUTPUT FILE... [-- COMPILER-FLAG...]";

glassbox::probe::Job jobFrom(const std::vector<std::string>& words) {
    glassbox::probe::Job job;
    job.compilerFlags = {"-x", "c++", "-std=c++20", "-w"};
    for (std::size_t i = 2; i < words.size(); ++i) {
        if (words[i] == "--") {
            job.compilerFlags.insert(job.compilerFlags.end(), words.begin() + i + 1, words.end());
            break;
        }
        if (words[i] == "--name") {
            job.name = words.at(++i);
        } else if (words[i] == "--opaque") {
            job.opaqueFiles.push_back(words.at(++i));
        } else if (words[i] == "--no-text") {
            job.keepText = false;
        } else {
            job.files.push_back(words[i]);
        }
    }
    if (job.files.empty() || (words[0] != "instrument" && words[0] != "outline")) {
        throw std::runtime_error(usage);
    }
    return job;
}

void run(const std::vector<std::string>& words) {
    const auto job = jobFrom(words);
    std::string output;
    if (words[0] == "outline") {
        output = glassbox::probe::outline(job.files, job.compilerFlags);
    } else {
        auto [code, reports] = glassbox::probe::instrument(job);
        for (const auto& report : reports) {
            fmt::print(stderr, "{}\n", report);
        }
        output = std::move(code);
    }
    if (!(std::ofstream(words[1], std::ios::binary) << output << std::flush)) {
        throw std::runtime_error("cannot write " + words[1]);
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
