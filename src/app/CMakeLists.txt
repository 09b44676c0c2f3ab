file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(glassbox ${sources})
target_link_libraries(glassbox PRIVATE glassbox::ui glfw external::glad external::stb
    CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(glassbox PRIVATE GLASSBOX_VERSION="${PROJECT_VERSION}")
set_target_properties(glassbox PROPERTIES UNITY_BUILD ${GLASSBOX_UNITY} UNITY_BUILD_BATCH_SIZE 0)
# Optimising CLI11 takes far longer than it could ever save.
set_source_files_properties(commands/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
target_compile_options(glassbox PRIVATE -O1)
install(TARGETS glassbox)
include(package/package.cmake)
