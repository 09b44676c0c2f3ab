#include "bench/bench.h"

#include <algorithm>
#include <cstdio>
#include <fmt/core.h>
#include <map>
#include <set>

namespace glassbox::bench {
namespace {

auto& sections() {
    static std::map<std::string, std::pair<void (*)(), Section::When>> all;
    return all;
}

} // namespace

Section::Section(const char* name, void (*measure)(), When when) {
    sections()[name] = {measure, when};
}

std::string inMilliseconds(double time) {
    return fmt::format("{:.3g} ms", time);
}

void report(const std::string& what, const std::string& figure, const std::string& target) {
    fmt::print("  {:<60} {:>24}  {}\n", what, figure, target.empty() ? "" : "target: " + target);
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
    for (const auto& [name, section] : sections) {
        if ((chosen.empty() && section.second == glassbox::bench::Section::Always) ||
            chosen.contains(name)) {
            fmt::print("{}\n", name);
            section.first();
        }
    }
}
