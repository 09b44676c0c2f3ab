#include "base/files.h"

#include "base/bad_input.h"

#include <array>
#include <cstring>
#include <memory>
#include <unistd.h>

namespace glassbox {
namespace {

namespace fs = std::filesystem;

struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

bool put(const fs::path& path, std::string_view bytes, bool sync) {
    const File file(std::fopen(path.c_str(), "wb"));
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0 && (!sync || fsync(fileno(file.get())) == 0);
}

std::string readAll(std::FILE* file, const std::string& name, std::size_t mostMebibytes) {
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
        if (bytes.size() > mostMebibytes << 20) {
            throw BadInput("{} is larger than the limit of {} MiB.", name, mostMebibytes);
        }
    }
    if (file == nullptr || std::ferror(file) != 0) {
        throw BadInput("Cannot read {}: {}.", name, std::strerror(errno));
    }
    return bytes;
}

} // namespace

std::string readFile(const fs::path& path, std::size_t mostMebibytes) {
    const File file(std::fopen(path.c_str(), "rb"));
    return readAll(file.get(), path.string(), mostMebibytes);
}

std::string readStandardInput(std::size_t mostMebibytes) {
    return readAll(stdin, "standard input", mostMebibytes);
}

FileVersion versionOfBytes(std::string_view bytes) {
    return std::hash<std::string_view>{}(bytes);
}

std::optional<FileVersion> versionOfFile(const fs::path& path) {
    constexpr std::size_t mostMebibytes = 16;
    if (std::error_code ignored; !fs::is_regular_file(path, ignored)) {
        return std::nullopt;
    }
    try {
        return versionOfBytes(readFile(path, mostMebibytes));
    } catch (const BadInput&) {
        return FileVersion{};
    }
}

void writeFile(const fs::path& path, std::string_view bytes, Durability durability) {
    std::error_code ignored;
    const auto status = fs::status(path, ignored);
    const bool existed = fs::is_regular_file(status);
    const auto failure = [&](int cause) {
        return BadInput("Cannot write {}: {}.{}", path.string(), std::strerror(cause),
                        existed ? " The old file is unchanged." : "");
    };
    if (fs::exists(status) && !existed) { // Such as /dev/stdout, which must not be replaced.
        if (!put(path, bytes, false)) {
            throw failure(errno);
        }
        return;
    }
    if (existed && access(path.c_str(), W_OK) != 0) {
        throw failure(errno);
    }

    const fs::path target = existed ? fs::canonical(path) : path;
    const fs::path draft = target.parent_path() / fmt::format(".glassbox-{}.tmp", getpid());
    const bool written = put(draft, bytes, durability == Durability::SurvivesPowerCut);
    if (written && existed) {
        fs::permissions(draft, status.permissions(), ignored);
    }
    if (!written || std::rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        fs::remove(draft, ignored);
        throw failure(cause);
    }
}

} // namespace glassbox
