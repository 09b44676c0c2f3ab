// The benchmark: sections that measure something and print it beside its target.
#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace glassbox::bench {

/// A constant of this type adds a section, which `./run bench NAME` runs alone.
struct Section {
    enum When { Always, OnlyByName };

    Section(const char* name, void (*measure)(), When when = Always);
};

void report(const std::string& what, const std::string& figure, const std::string& target = "");

/// The sample that `share` (0 to 1) of the samples do not exceed.
double percentile(std::vector<double> samples, double share);

template <class Work>
double milliseconds(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const auto end = std::chrono::steady_clock::now();
    return std::chrono::duration<double, std::milli>(end - start).count();
}

template <class Work>
double median(std::size_t runs, Work&& work) {
    std::vector<double> times(runs);
    for (double& time : times) {
        time = milliseconds(work);
    }
    return percentile(times, 0.5);
}

std::string inMilliseconds(double time);

} // namespace glassbox::bench
