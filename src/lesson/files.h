// Reading and writing whole files, with messages for the user.
#pragma once

#include <filesystem>
#include <string>

namespace glassbox {

/// Throws BadInput, at once if the file has more than `mostMebibytes`.
std::string readFile(const std::filesystem::path& path, std::size_t mostMebibytes);

enum class Durability { SurvivesPowerCut, SurvivesKill };

/// The file is either as it was or wholly new, whatever happens. Throws BadInput.
void writeFile(const std::filesystem::path& path, std::string_view bytes,
               Durability durability = Durability::SurvivesPowerCut);

} // namespace glassbox
