add_library(test_support STATIC support/shell.cpp support/oracle.cpp support/gdb.cpp)
target_include_directories(test_support PUBLIC .)
set_target_properties(test_support PROPERTIES UNITY_BUILD ${GLASSBOX_UNITY})
target_link_libraries(test_support PUBLIC glassbox::logic glassbox::prebuilt)
target_compile_definitions(test_support PUBLIC
    GLASSBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GLASSBOX_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Plain builds have no sanitizers, whatever the tests have.
add_library(plain_world OBJECT support/plain_world.cpp)
target_link_libraries(plain_world PRIVATE glassbox_warnings)
add_dependencies(test_support plain_world)
target_compile_definitions(test_support PUBLIC GLASSBOX_PLAIN_WORLD="$<TARGET_OBJECTS:plain_world>")

add_library(test_main STATIC support/catch_main.cpp)
target_link_libraries(test_main PUBLIC test_support Catch2::Catch2)
# Tests are much slower to optimise than to run.
target_compile_options(test_main PUBLIC -O0)

# Makes the .cpp files of a folder one test program, which may use the targets that follow.
function(glassbox_test_program folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_main ${ARGN})
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ${GLASSBOX_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    add_dependencies(${folder}_tests programs)
endfunction()

function(glassbox_tests folder)
    glassbox_test_program(${folder} ${ARGN})
    add_test(NAME ${folder} COMMAND ${folder}_tests)
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache")
endfunction()

# The plain assignments' rules, compiled as their own programs compile them.
set(assignments "${PROJECT_SOURCE_DIR}/src/assignments")
add_library(plain_rules STATIC ${assignments}/rps/play.cpp ${assignments}/tictactoe4/ticTacToeBoard.cpp
    ${assignments}/tictactoe3/tictactoe.cpp ${assignments}/tictactoe3/opponent.cpp ${assignments}/tictactoe3/input.cpp)
target_link_libraries(plain_rules PUBLIC glassbox_options)

# These go through millions of positions, so they are optimised in every build.
target_compile_options(plain_rules PRIVATE -O2)
set_source_files_properties(support/oracle.cpp assignments/rules_test.cpp PROPERTIES COMPILE_OPTIONS -O2)

add_library(test_robot STATIC support/robot.cpp)
target_link_libraries(test_robot PUBLIC test_support glassbox_desktop_host)

add_library(test_mutants STATIC support/mutants.cpp support/program_mutants.cpp)
target_link_libraries(test_mutants PUBLIC test_support glassbox::check)
# Optimising <regex> is slow, and under sanitizers GCC 12 then warns falsely about its insides.
target_compile_options(test_mutants PRIVATE -O0)

add_library(test_first_year STATIC support/first_year.cpp support/planted_faults.cpp support/sanitizers.cpp)
target_link_libraries(test_first_year PUBLIC test_support glassbox::toolchain PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(test_first_year PRIVATE
    GLASSBOX_PLAIN_RUNS="${PROJECT_BINARY_DIR}/plain-runs" GLASSBOX_ORACLE_RUNS="${PROJECT_BINARY_DIR}/oracle-runs")
target_compile_options(test_first_year PRIVATE -O0)
set_target_properties(test_first_year PROPERTIES UNITY_BUILD ${GLASSBOX_UNITY})

glassbox_tests(assignments plain_rules)
glassbox_tests(probe glassbox::toolchain)
glassbox_tests(trace)
glassbox_tests(solver plain_rules)
glassbox_tests(games)
glassbox_tests(picture glassbox::picture glassbox::toolchain)
glassbox_tests(lesson)
glassbox_tests(roster glassbox::roster external::zip)
glassbox_tests(toolchain glassbox::check)
glassbox_tests(check test_mutants glassbox::report)
glassbox_tests(report glassbox::report glassbox::toolchain)
glassbox_tests(ui test_robot)
glassbox_tests(release glassbox::ui nlohmann_json::nlohmann_json)
# GCC 14 wrongly takes the result of programOf for a part of its argument, and these tests may not change.
target_compile_options(release_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-reference>)
glassbox_tests(app glassbox::check nlohmann_json::nlohmann_json external::stb)
set_tests_properties(check ui PROPERTIES COST 100)

# Nearly all of these tests' time is the compilers', so CTest gets them in parts to run side by side.
glassbox_test_program(language test_first_year)
function(language_test name)
    add_test(NAME language/${name} COMMAND language_tests ${ARGN})
    set_tests_properties(language/${name} PROPERTIES
        ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache" FAIL_REGULAR_EXPRESSION "assertions: - none -")
endfunction()
language_test(generated [generated])
language_test(gdb [gdb])
language_test(oracles [oracles])
set_tests_properties(language/generated language/gdb language/oracles PROPERTIES COST 50)
file(GLOB names CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/language/programs" language/programs/*)
list(TRANSFORM names REPLACE "\\..*" "")
list(REMOVE_DUPLICATES names)
foreach(name IN LISTS names)
    language_test(${name} [programs] --section ${name})
endforeach()

add_subdirectory(bench)
add_subdirectory(fuzz)
