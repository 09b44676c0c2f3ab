// Reading and writing whole files, with messages for the user.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace glassbox {

/// Throws BadInput, at once if the file has more than `mostMebibytes`.
std::string readFile(const std::filesystem::path& path, std::size_t mostMebibytes);
std::string readStandardInput(std::size_t mostMebibytes);

/// A hash of a file's bytes. Its time would miss two saves in one tick, and count a mere `touch`.
using FileVersion = std::size_t;

FileVersion versionOfBytes(std::string_view bytes);
/// Nothing if there is no ordinary file there. All that cannot be read have the same version.
std::optional<FileVersion> versionOfFile(const std::filesystem::path& path);

enum class Durability { SurvivesPowerCut, SurvivesKill };

/// The file is either as it was or wholly new, whatever happens. Throws BadInput.
void writeFile(const std::filesystem::path& path, std::string_view bytes,
               Durability durability = Durability::SurvivesPowerCut);

} // namespace glassbox
