// Reads a zip file in memory. Nothing is unpacked, so no name in it can lead to a file on the disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>

struct zip;

namespace glassbox::roster {

/// For one thread at a time. Everything here throws BadInput.
class Zip {
public:
    struct Member {
        std::uint64_t index = 0;
        std::uint64_t size = 0;
        bool isLink = false;
    };

    explicit Zip(std::filesystem::path file);
    /// A zip that was inside another. `path` is for messages.
    Zip(std::filesystem::path path, std::string bytes);
    Zip(const Zip&) = delete;

    /// By names such as "src/play.cpp", with no "." or ".." in them. A folder's name ends in "/".
    const std::map<std::string, Member>& members() const { return members_; }
    std::string read(const std::string& name, std::size_t mostMebibytes) const;

private:
    struct Closer {
        void operator()(zip* archive) const;
    };

    void listMembers();

    std::filesystem::path path_;
    std::string bytes_;
    std::unique_ptr<zip, Closer> archive_;
    std::map<std::string, Member> members_;
};

} // namespace glassbox::roster
