# Each *_bench.cpp file registers its own sections; see bench.h.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(glassbox-bench ${sources} ../support/shell.cpp)
target_include_directories(glassbox-bench PRIVATE ..)
target_compile_definitions(glassbox-bench PRIVATE
    $<TARGET_PROPERTY:test_support,INTERFACE_COMPILE_DEFINITIONS>)
target_link_libraries(glassbox-bench PRIVATE glassbox_options fmt::fmt Threads::Threads)
foreach(room solver lesson check report ui)
    target_link_libraries(glassbox-bench PRIVATE $<TARGET_NAME_IF_EXISTS:glassbox_${room}>)
endforeach()
