// Ctrl+C, a closed terminal, or a polite kill.
#pragma once

#include <functional>
#include <thread>

namespace glassbox::app {

/// While it lives, the first such signal calls `respond` on a thread of its own, in place of ending
/// the process. There is one at a time.
class Interruption {
public:
    explicit Interruption(std::function<void(int signal)> respond);
    Interruption(const Interruption&) = delete;
    ~Interruption();

private:
    std::jthread listener_;
};

} // namespace glassbox::app
