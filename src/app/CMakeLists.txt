# The host with no window, which the interface's tests use too.
add_library(glassbox_desktop_host STATIC desktop/desktop_host.cpp desktop/file_dialog.cpp)
target_link_libraries(glassbox_desktop_host PUBLIC glassbox::ui glassbox::prebuilt)
set_target_properties(glassbox_desktop_host PROPERTIES UNITY_BUILD ${GLASSBOX_UNITY})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/desktop/(desktop_host|file_dialog)[.]cpp$|/app/web/")
add_executable(glassbox ${sources})
target_link_libraries(glassbox PRIVATE glassbox_desktop_host glfw external::glad external::stb
    CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(glassbox PRIVATE GLASSBOX_VERSION="${PROJECT_VERSION}")
set_target_properties(glassbox PROPERTIES UNITY_BUILD ${GLASSBOX_UNITY} UNITY_BUILD_BATCH_SIZE 0)
# Optimising CLI11 takes far longer than it could ever save.
set_source_files_properties(commands/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
install(TARGETS glassbox)
include(package/package.cmake)
