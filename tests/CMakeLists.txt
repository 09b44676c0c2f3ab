add_library(test_support STATIC support/catch_main.cpp support/shell.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC glassbox_options Catch2::Catch2 fmt::fmt)
target_compile_definitions(test_support PUBLIC
    GLASSBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GLASSBOX_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
# Tests are much slower to optimise than to run.
target_compile_options(test_support PUBLIC -O0)

# Makes the .cpp files of the current folder the test program NAME_tests.
function(glassbox_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
    set_target_properties(${name}_tests PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

glassbox_folders(assignments probe trace solver games lesson check report ui app fuzz bench)
