// Which of the files beside a program it may want to read.
#pragma once

#include "toolchain/gather.h"

namespace glassbox::toolchain {

/// Adds those that the code names, up to 8 MiB in all. Since a name may also be typed, it adds
/// others that end like data, such as in `.txt` or `.csv`, up to 1 MiB. There are at most 100.
void addDataFiles(const std::filesystem::path& folder, Gathered& gathered);

/// What a folder holds that is not hidden, by name, and no more than 5,000.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

} // namespace glassbox::toolchain
