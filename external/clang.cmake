# libclang's C API, for probe. Debian keeps it under /usr/lib/llvm-N.
file(GLOB llvm_roots /usr/lib/llvm-*)
list(SORT llvm_roots COMPARE NATURAL ORDER DESCENDING)
find_path(LIBCLANG_INCLUDE_DIR clang-c/Index.h HINTS ${llvm_roots} PATH_SUFFIXES include REQUIRED)
find_library(LIBCLANG_LIBRARY clang HINTS "${LIBCLANG_INCLUDE_DIR}/../lib" REQUIRED)

add_library(external::clang INTERFACE IMPORTED)
target_include_directories(external::clang INTERFACE "${LIBCLANG_INCLUDE_DIR}")
target_link_libraries(external::clang INTERFACE "${LIBCLANG_LIBRARY}")
