file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(glassbox-probe ${sources} ../trace/bytes.cpp)
target_link_libraries(glassbox-probe PRIVATE glassbox_warnings external::clang fmt::fmt)
# Its time goes to libclang, and the whole build waits for it.
target_compile_options(glassbox-probe PRIVATE -O0)
set_target_properties(glassbox-probe PROPERTIES UNITY_BUILD ${GLASSBOX_UNITY} UNITY_BUILD_BATCH_SIZE 5)
install(TARGETS glassbox-probe)
