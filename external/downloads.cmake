# The formats of course sites' downloads: libzip for zip files, yaml-cpp for Gradescope's names.
find_package(PkgConfig REQUIRED)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
add_library(external::zip ALIAS PkgConfig::ZIP)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-cpp)
add_library(external::yaml ALIAS PkgConfig::YAML)
