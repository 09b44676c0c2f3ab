#include "roster/zip.h"

#include "base/bad_input.h"
#include "base/words.h"

#include <algorithm>
#include <mutex>
#include <sys/stat.h>
#include <zip.h>

namespace glassbox::roster {
namespace {

constexpr zip_int64_t mostMembers = 200'000;
constexpr std::size_t mostBytesInAName = 1000;

/// Some of Windows's tools write backslashes.
std::string plainName(std::string name) {
    std::ranges::replace(name, '\\', '/');
    auto parts = split(name, '/');
    std::erase_if(parts, [](const auto& it) { return it.empty() || it == "." || it == ".."; });
    return joined(parts, "/") + (name.ends_with('/') && !parts.empty() ? "/" : "");
}

/// Takes over the source, which is null if `error` is already set.
zip* openArchive(const std::filesystem::path& path, zip_source_t* source, zip_error_t& error) {
    // libzip calls mktime, whose own lock ThreadSanitizer cannot see.
    static std::mutex opening;
    const std::scoped_lock lock(opening);
    zip* archive = source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, &error);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (archive == nullptr) {
        zip_source_free(source);
        throw BadInput("Cannot open {}: {}.", path.string(), cause);
    }
    return archive;
}

} // namespace

void Zip::Closer::operator()(zip* archive) const {
    zip_discard(archive);
}

Zip::Zip(std::filesystem::path file) : path_(std::move(file)) {
    zip_error_t error;
    zip_error_init(&error);
    archive_.reset(openArchive(path_, zip_source_file_create(path_.c_str(), 0, -1, &error), error));
    listMembers();
}

Zip::Zip(std::filesystem::path path, std::string bytes)
    : path_(std::move(path)), bytes_(std::move(bytes)) {
    zip_error_t error;
    zip_error_init(&error);
    archive_.reset(openArchive(
        path_, zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, &error), error));
    listMembers();
}

void Zip::listMembers() {
    const zip_int64_t count = zip_get_num_entries(archive_.get(), 0);
    if (count > mostMembers) {
        throw BadInput("{} holds more than the limit of {} files.", path_.string(),
                       withCommas(mostMembers));
    }
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t facts;
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        if (zip_stat_index(archive_.get(), index, 0, &facts) != 0 ||
            zip_file_get_external_attributes(archive_.get(), index, 0, &system, &attributes) != 0) {
            throw BadInput("Cannot read {}: {}.", path_.string(), zip_strerror(archive_.get()));
        }
        const std::string name = plainName(facts.name);
        if (name.size() > mostBytesInAName) {
            throw BadInput("{} holds a name longer than the limit of {} bytes.", path_.string(),
                           withCommas(mostBytesInAName));
        }
        const Member member{facts.index, facts.size,
                            system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16)};
        if (!name.empty() && !members_.emplace(name, member).second && !name.ends_with('/')) {
            throw BadInput("{} holds two files called {}.", path_.string(), name);
        }
    }
}

std::string Zip::read(const std::string& name, std::size_t mostMebibytes) const {
    const Member& member = members_.at(name);
    const std::string path = path_ / name;
    if (member.size > mostMebibytes << 20) {
        throw BadInput("{} is larger than the limit of {} MiB.", path, mostMebibytes);
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(archive_.get(), member.index, 0), zip_fclose);
    if (!file) {
        throw BadInput("Cannot read {}: {}.", path, zip_strerror(archive_.get()));
    }
    std::string bytes(member.size, '\0');
    // Only a read at the end tests the checksum, and shows whether the stated size was true.
    char beyond = 0;
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &beyond, 1) != 0) {
        throw BadInput("Cannot read {}: the zip file is damaged.", path);
    }
    return bytes;
}

} // namespace glassbox::roster
