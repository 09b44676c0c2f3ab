file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(glassbox-probe ${sources})
target_link_libraries(glassbox-probe PRIVATE glassbox_listing external::clang fmt::fmt)
# Its time goes to libclang, and the whole build waits for it.
target_compile_options(glassbox-probe PRIVATE -O0)
set_target_properties(glassbox-probe PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
    INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS glassbox-probe)
