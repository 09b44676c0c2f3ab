glassbox_library(trace glassbox::base)

# The part that is also linked with a user's program. It needs only the standard library.
set(recorder bytes change hooks memory process_run recorder script_player shapes)
list(TRANSFORM recorder REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/\\0.cpp")
set(glassbox_recorder_sources ${recorder} CACHE INTERNAL "")
