#include "toolchain/native/memory_file.h"

#include "toolchain/failures.h"

#include <cstring>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace glassbox::toolchain {

MemoryFile::MemoryFile(std::string_view bytes)
    : descriptor_(memfd_create("glassbox", MFD_CLOEXEC)) {
    if (pwrite(descriptor_, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
        const int cause = errno;
        close(descriptor_);
        throw MachineFault("Cannot start a process: {}.", std::strerror(cause));
    }
}

MemoryFile::~MemoryFile() {
    close(descriptor_);
}

std::size_t MemoryFile::size() const {
    struct stat status {};
    fstat(descriptor_, &status);
    return status.st_size;
}

void MemoryFile::read(std::size_t offset, std::span<char> into) const {
    if (pread(descriptor_, into.data(), into.size(), static_cast<off_t>(offset)) !=
        std::ssize(into)) {
        throw MachineFault("Cannot read what a process wrote: {}.", std::strerror(errno));
    }
}

std::string MemoryFile::contents() const {
    std::string bytes(size(), '\0');
    read(0, bytes);
    return bytes;
}

} // namespace glassbox::toolchain
