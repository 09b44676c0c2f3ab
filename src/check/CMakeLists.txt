glassbox_library(check glassbox::lesson glassbox::roster Threads::Threads)
add_dependencies(glassbox_check glassbox-probe)

# What is linked with a student's code. Both are built into Glassbox, and written out when needed.
add_library(glassbox_judge STATIC guest/guard.cpp guest/judge.cpp guest/boards.cpp guest/tictactoe3.cpp
    guest/tictactoe4.cpp guest/rps.cpp guest/rps_program.cpp guest/no_waiting.cpp ../solver/position.cpp)
add_library(glassbox_stepper STATIC guest/stepper.cpp guest/no_waiting.cpp
    ../trace/run.cpp ${glassbox_recorder_sources})
foreach(guest glassbox_judge glassbox_stepper)
    target_link_libraries(${guest} PRIVATE glassbox_warnings)
    target_compile_options(${guest} PRIVATE -U_FORTIFY_SOURCE)
    set_target_properties(${guest} PROPERTIES POSITION_INDEPENDENT_CODE ON
        UNITY_BUILD ${GLASSBOX_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    add_dependencies(glassbox_check ${guest})
endforeach()
target_compile_options(glassbox_stepper PRIVATE -O0)

glassbox_embed(glassbox_check guestFiles
    "${CMAKE_CURRENT_BINARY_DIR}/libglassbox_judge.a" "${CMAKE_CURRENT_BINARY_DIR}/libglassbox_stepper.a"
    ../trace/hooks.h ../trace/inline_hooks.h ../trace/recording.h ../trace/listing.h guest/student.h)
