# What all of the project's own targets have in common.

# Code that runs beside a student's, under a memory limit, takes only these: no sanitizer fits there.
add_library(glassbox_warnings INTERFACE)
target_include_directories(glassbox_warnings INTERFACE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(glassbox_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wformat=2 -Wno-missing-field-initializers
    $<$<BOOL:${GLASSBOX_STRICT}>:-Werror>
    # GCC 12 sees overlaps in std::string's operator+ that cannot happen (its bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

add_library(glassbox_options INTERFACE)
target_link_libraries(glassbox_options INTERFACE glassbox_warnings)
if(GLASSBOX_SANITIZE)
    target_compile_options(glassbox_options INTERFACE
        -fsanitize=${GLASSBOX_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer
        # GCC's manual warns that sanitizers make this warning unreliable.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    target_link_options(glassbox_options INTERFACE -fsanitize=${GLASSBOX_SANITIZE})
endif()

# A folder with one of these names is built only for that platform.
if(EMSCRIPTEN)
    set(platform web)
    set(other_platform native)
else()
    set(platform native)
    set(other_platform web)
endif()

# Makes the current folder the library glassbox::NAME, which may use the targets that follow.
function(glassbox_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/(guest|guest/${platform}|command|${other_platform})/[^/]*$")
    add_library(glassbox_${name} STATIC ${sources})
    add_library(glassbox::${name} ALIAS glassbox_${name})
    target_link_libraries(glassbox_${name} PUBLIC glassbox_options ${ARGN})
    # Most of a file's compile time goes to the standard headers, so files are compiled in batches.
    set_target_properties(glassbox_${name} PROPERTIES
        UNITY_BUILD ${GLASSBOX_UNITY} UNITY_BUILD_BATCH_SIZE ${GLASSBOX_BATCH})
    # Optimising code with sanitizers in it is slow, and pays only where the tests spend their time.
    if(GLASSBOX_SANITIZE MATCHES address AND name MATCHES "^(base|trace|probe|solver)$")
        target_compile_options(glassbox_${name} PRIVATE -O1)
    endif()
endfunction()
