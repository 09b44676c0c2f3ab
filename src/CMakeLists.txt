if(EMSCRIPTEN)
    foreach(room base trace probe toolchain solver games picture lesson check report ui app/web)
        add_subdirectory(${room})
    endforeach()
    # These are most of the first download's code, and little of a frame's or a run's time.
    foreach(room lesson report ui)
        target_compile_options(glassbox_${room} PRIVATE -Oz)
    endforeach()
    return()
endif()

foreach(room base assignments trace probe toolchain solver games picture lesson prebuilt roster check
             report ui app)
    add_subdirectory(${room})
endforeach()

# Optimising these fully takes much of the build's time, and saves none that a user could notice.
foreach(target glassbox_lesson glassbox_roster glassbox_check glassbox_report glassbox_ui
               glassbox_desktop_host glassbox)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

get_directory_property(console_games DIRECTORY assignments BUILDSYSTEM_TARGETS)
add_custom_target(programs)
add_dependencies(programs glassbox glassbox-probe ${console_games})
