// The standard streams. C's are replaced by streams whose lowest level is the recorder, and C++'s
// pass each character on to C's, as they do anywhere. Output has no buffer, so that it belongs to
// the step that printed it.
#include "toolchain/guest/guest.h"
#include "trace/process_run.h"

#include <array>
#include <cerrno>
#include <codecvt>
#include <cstdio>
#include <cstring>
#include <dlfcn.h>
#include <ext/stdio_sync_filebuf.h>
#include <iostream>
#include <locale>
#include <stdio_ext.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <utility>

namespace glassbox::guest {
namespace {

namespace process = trace::process;

struct StandardStream {
    int descriptor;
    std::FILE* file = nullptr;
    bool redirected = false; ///< By freopen. Its descriptor is then a real file's.
};

std::array<StandardStream, 3> standardStreams{{{STDIN_FILENO}, {STDOUT_FILENO}, {STDERR_FILENO}}};

/// What is left of a typed line. These outlive the user's globals, so they are never destroyed.
std::string* unreadInput = nullptr;
std::string* unreadKeys = nullptr;

StandardStream* standardStreamOf(std::FILE* file) {
    for (StandardStream& stream : standardStreams) {
        if (stream.file == file) {
            return &stream;
        }
    }
    return nullptr;
}

bool isConsole(int descriptor) {
    return descriptor >= 0 && descriptor <= STDERR_FILENO &&
           !standardStreams[descriptor].redirected;
}

std::string nextLine() {
    std::fflush(stdout); // The program may have given it a buffer.
    return process::readLine();
}

/// As from a terminal, one read takes at most one line.
ssize_t readFrom(int descriptor, char* into, std::size_t size) {
    if (descriptor != STDIN_FILENO || !isConsole(descriptor)) {
        return syscall(SYS_read, descriptor, into, size);
    }
    if (unreadInput->empty() && size > 0) {
        *unreadInput = nextLine();
    }
    const std::size_t taken = unreadInput->copy(into, size);
    unreadInput->erase(0, taken);
    return static_cast<ssize_t>(taken);
}

ssize_t writeTo(int descriptor, const char* text, std::size_t size) {
    if (descriptor == STDIN_FILENO || !isConsole(descriptor)) {
        return syscall(SYS_write, descriptor, text, size);
    }
    process::print({text, size},
                   descriptor == STDERR_FILENO ? process::Stream::Error : process::Stream::Output);
    return static_cast<ssize_t>(size);
}

int descriptorIn(void* cookie) {
    return static_cast<StandardStream*>(cookie)->descriptor;
}

int seekIn(void* cookie, off64_t* offset, int whence) {
    errno = ESPIPE; // This is why fflush(stdin) does nothing at a terminal.
    *offset = isConsole(descriptorIn(cookie))
                  ? -1
                  : syscall(SYS_lseek, descriptorIn(cookie), *offset, whence);
    return *offset < 0 ? -1 : 0;
}

std::FILE* openStream(StandardStream& stream) {
    const cookie_io_functions_t functions{[](void* it, char* into, std::size_t size) {
                                              return readFrom(descriptorIn(it), into, size);
                                          },
                                          [](void* it, const char* text, std::size_t size) {
                                              return std::max<ssize_t>(
                                                  0, writeTo(descriptorIn(it), text, size));
                                          },
                                          seekIn, nullptr};
    const bool isInput = stream.descriptor == STDIN_FILENO;
    stream.file = fopencookie(&stream, isInput ? "r" : "w", functions);
    stream.file->_fileno = stream.descriptor;
    std::setvbuf(stream.file, nullptr, isInput ? _IOFBF : _IONBF, BUFSIZ);
    return stream.file;
}

/// Such a stream cannot be wide, so wide characters go through it as UTF-8.
class WideBuffer final : public std::wstreambuf {
public:
    explicit WideBuffer(std::FILE* file) : file_(file) {}

private:
    int_type overflow(int_type letter) override {
        std::array<char, 4> bytes{};
        const auto wide = static_cast<wchar_t>(letter);
        const wchar_t* read = nullptr;
        char* end = nullptr;
        std::mbstate_t state{};
        utf8_.out(state, &wide, &wide + 1, read, bytes.begin(), bytes.end(), end);
        std::fwrite(bytes.data(), 1, end - bytes.data(), file_);
        return traits_type::not_eof(letter);
    }

    int_type underflow() override {
        std::array<char, 4> bytes{};
        wchar_t* end = &current_;
        for (std::size_t size = 0; size < bytes.size() && end == &current_;) {
            const int byte = std::getc(file_);
            if (byte == EOF) {
                break;
            }
            bytes[size++] = static_cast<char>(byte);
            const char* read = nullptr;
            std::mbstate_t state{};
            utf8_.in(state, bytes.data(), bytes.data() + size, read, &current_, &current_ + 1, end);
        }
        setg(&current_, &current_, end);
        return end == &current_ ? traits_type::eof() : traits_type::to_int_type(current_);
    }

    std::FILE* file_;
    std::codecvt_utf8<wchar_t> utf8_;
    wchar_t current_ = 0;
};

template <class Function>
Function* libraryVersion(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int closeFile(std::FILE* file) {
    static auto* const original = libraryVersion<int(std::FILE*)>("fclose");
    return standardStreamOf(file) != nullptr ? std::fflush(file) : original(file);
}

std::FILE* reopen(const char* name, const char* mode, std::FILE* file) {
    StandardStream* stream = standardStreamOf(file);
    if (stream == nullptr) {
        return libraryVersion<std::FILE*(const char*, const char*, std::FILE*)>("freopen")(
            name, mode, file);
    }
    if (name == nullptr) {
        return file;
    }
    std::fflush(file);
    __fpurge(file);
    std::clearerr(file);
    stream->redirected = std::strcmp(name, "/dev/tty") != 0 && strcasecmp(name, "CON") != 0;
    if (!stream->redirected) {
        return file;
    }
    std::FILE* opened = std::fopen(name, mode);
    if (opened == nullptr) {
        // Every later read or write fails, as it would on a closed stream.
        const int cause = errno;
        std::FILE* wrongWay =
            std::fopen("/dev/null", stream->descriptor == STDIN_FILENO ? "w" : "r");
        dup2(fileno(wrongWay), stream->descriptor);
        closeFile(wrongWay);
        errno = cause;
        return nullptr;
    }
    dup2(fileno(opened), stream->descriptor);
    closeFile(opened);
    return file;
}

/// Keys do not pass through the buffer of `cin`, where a newline may be left.
void awaitKeys(std::string_view forEmptyLine) {
    if (unreadKeys->empty()) {
        const std::string line = nextLine();
        *unreadKeys = line.size() > 1 ? line.substr(0, line.size() - 1) : std::string(forEmptyLine);
    }
}

} // namespace

void takeOverConsole() {
    unreadInput = new std::string;
    unreadKeys = new std::string;
    stdin = openStream(standardStreams[0]);
    stdout = openStream(standardStreams[1]);
    stderr = openStream(standardStreams[2]);
    // Some versions of the library have tied its streams to the old ones by now.
    static const std::ios_base::Init streamsExist;
    std::cin.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(stdin));
    std::cout.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(stdout));
    std::cerr.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(stderr));
    std::clog.rdbuf(std::cerr.rdbuf());
    std::wcin.rdbuf(new WideBuffer(stdin));
    std::wcout.rdbuf(new WideBuffer(stdout));
    std::wcerr.rdbuf(new WideBuffer(stderr));
    std::wclog.rdbuf(std::wcerr.rdbuf());
}

} // namespace glassbox::guest

/// The streams may stay in step whatever is asked, and only so does output keep to its step.
[[gnu::weak]] bool std::ios_base::sync_with_stdio(bool wanted) {
    static bool asked = true;
    return std::exchange(asked, asked && wanted);
}

extern "C" {

[[gnu::weak]] ssize_t read(int descriptor, void* into, std::size_t size) {
    return glassbox::guest::readFrom(descriptor, static_cast<char*>(into), size);
}

[[gnu::weak]] ssize_t write(int descriptor, const void* text, std::size_t size) {
    return glassbox::guest::writeTo(descriptor, static_cast<const char*>(text), size);
}

[[gnu::weak]] int fclose(std::FILE* file) {
    return glassbox::guest::closeFile(file);
}

[[gnu::weak]] std::FILE* freopen(const char* name, const char* mode, std::FILE* file) {
    return glassbox::guest::reopen(name, mode, file);
}

// For the shim of <conio.h>.

int glassbox_takeKey() {
    using glassbox::guest::unreadKeys;
    glassbox::guest::awaitKeys("\r");
    const unsigned char key = unreadKeys->front();
    unreadKeys->erase(0, 1);
    return key;
}

/// Each look at the keyboard takes a line, and an empty one means that no key is down.
int glassbox_hasKey() {
    glassbox::guest::awaitKeys("");
    return glassbox::guest::unreadKeys->empty() ? 0 : 1;
}
}
