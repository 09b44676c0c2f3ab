# Dear ImGui with its GLFW and OpenGL 3 back ends, GLFW, and stb for writing PNG files.
find_package(PkgConfig REQUIRED)
find_package(glfw3 3.3 REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
add_library(external::stb ALIAS PkgConfig::STB)

# conda-forge and vcpkg describe Dear ImGui to CMake; Debian describes it to pkg-config.
add_library(external::imgui INTERFACE IMPORTED)
find_package(imgui CONFIG QUIET)
if(imgui_DIR) # If what it depends on is missing, say so, and do not mix two versions.
    find_package(imgui CONFIG REQUIRED)
    target_link_libraries(external::imgui INTERFACE imgui::imgui)
else()
    pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui>=1.86)
    find_path(IMGUI_BACKENDS_DIR imgui_impl_glfw.h
        HINTS ${IMGUI_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
    target_include_directories(external::imgui INTERFACE "${IMGUI_BACKENDS_DIR}")
    target_link_libraries(external::imgui INTERFACE PkgConfig::IMGUI ${CMAKE_DL_LIBS})
endif()
