foreach(name rps concentration tictactoe3 tictactoe4)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(glassbox-${name} ${sources})
    target_link_libraries(glassbox-${name} PRIVATE glassbox_options)
    install(TARGETS glassbox-${name})
endforeach()

# The handouts ask for srand(time(NULL)), which narrows a time_t.
set_source_files_properties(rps/main.cpp concentration/main.cpp
    PROPERTIES COMPILE_OPTIONS -Wno-conversion)
