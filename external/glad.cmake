# The OpenGL loader, generated from the registry that glad ships with.
find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_dir "${PROJECT_BINARY_DIR}/glad")
file(MAKE_DIRECTORY "${glad_dir}/include")
add_custom_command(
    OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
    COMMAND "${GLAD_PROGRAM}" --quiet --reproducible --api gl:core=3.0 --extensions=
            --out-path "${glad_dir}" c
    VERBATIM)

add_library(glad STATIC "${glad_dir}/src/gl.c")
add_library(external::glad ALIAS glad)
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
