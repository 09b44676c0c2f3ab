#pragma once

#include <span>
#include <string>
#include <string_view>

namespace glassbox::toolchain {

/// A file with no name, through which much can pass to or from a process with no waiting.
class MemoryFile {
public:
    /// All of these throw MachineFault.
    explicit MemoryFile(std::string_view bytes = "");
    MemoryFile(const MemoryFile&) = delete;
    ~MemoryFile();

    int descriptor() const { return descriptor_; }
    std::size_t size() const;
    void read(std::size_t offset, std::span<char> into) const;
    std::string contents() const;

private:
    int descriptor_;
};

} // namespace glassbox::toolchain
