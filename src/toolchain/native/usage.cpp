#include "toolchain/native/usage.h"

#include "base/words.h"

#include <filesystem>
#include <fstream>
#include <map>
#include <unistd.h>

namespace glassbox::toolchain {
namespace {

struct Process {
    long long id = 0;
    char state = 'S';
    long long ticks = 0; ///< With those of its children that have ended.
};

/// By parent, from the columns of /proc/ID/stat that proc(5) lists.
std::multimap<long long, Process> allProcesses() {
    constexpr std::size_t firstTime = 11;
    constexpr std::size_t lastTime = 14;
    std::multimap<long long, Process> processes;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const auto id = integerIn(entry.path().filename().string());
        std::string line;
        if (!id || !std::getline(std::ifstream(entry.path() / "stat"), line, '\0')) {
            continue;
        }
        // The name before them may hold anything.
        const auto columns = split(trimmed(line.substr(line.rfind(')') + 1)), ' ');
        if (columns.size() > lastTime) {
            Process process{*id, columns[0][0]};
            for (std::size_t column = firstTime; column <= lastTime; ++column) {
                process.ticks += integerIn(columns[column]).value_or(0);
            }
            processes.emplace(integerIn(columns[1]).value_or(0), process);
        }
    }
    return processes;
}

} // namespace

Usage usageOf(pid_t root) {
    const auto processes = allProcesses();
    std::vector<Process> family;
    for (const auto& [parent, process] : processes) {
        if (process.id == root) {
            family.push_back(process);
        }
    }
    Usage usage;
    for (std::size_t i = 0; i < family.size(); ++i) {
        usage.processorSeconds +=
            static_cast<double>(family[i].ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
        usage.asleep = usage.asleep && family[i].state != 'R' && family[i].state != 'D';
        for (auto [child, end] = processes.equal_range(family[i].id); child != end; ++child) {
            family.push_back(child->second);
        }
    }
    return usage;
}

} // namespace glassbox::toolchain
