#include "bench/bench.h"

#include <algorithm>
#include <cstdio>
#include <fmt/core.h>
#include <map>
#include <set>

namespace glassbox::bench {
namespace {

auto& sections() {
    static std::map<std::string, void (*)()> all;
    return all;
}

} // namespace

Section::Section(const char* name, void (*measure)()) {
    sections()[name] = measure;
}

void report(const std::string& what, const std::string& figure, const std::string& target) {
    fmt::print("  {:<60} {:>16}  {}\n", what, figure, target.empty() ? "" : "target: " + target);
    std::fflush(stdout);
}

double percentile(std::vector<double> samples, double share) {
    std::sort(samples.begin(), samples.end());
    return samples.at(static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1)));
}

} // namespace glassbox::bench

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    const auto& sections = glassbox::bench::sections();
    const std::set<std::string> chosen(argv + 1, argv + argc);
    for (const auto& name : chosen) {
        if (!sections.contains(name)) {
            fmt::print(stderr, "The benchmark has no section called {}.\n", name);
            return 2;
        }
    }
    for (const auto& [name, measure] : sections) {
        if (chosen.empty() || chosen.contains(name)) {
            fmt::print("{}\n", name);
            measure();
        }
    }
}
