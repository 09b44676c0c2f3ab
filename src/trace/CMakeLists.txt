# The listing and its bytes are a library of their own, because probe writes them.
add_library(glassbox_listing STATIC bytes.cpp validate.cpp)
target_link_libraries(glassbox_listing PUBLIC glassbox_options)

add_library(glassbox_trace STATIC
    hooks.cpp memory.cpp recorder.cpp trace.cpp moment.cpp navigation.cpp sentence.cpp)
add_library(glassbox::trace ALIAS glassbox_trace)
target_link_libraries(glassbox_trace PUBLIC glassbox_listing fmt::fmt)

# The recorder alone, for linking into students' programs: so no sanitizer and no dependency.
add_library(glassbox_recorder STATIC bytes.cpp hooks.cpp memory.cpp recorder.cpp)
target_include_directories(glassbox_recorder PRIVATE ..)
set_target_properties(glassbox_recorder PROPERTIES POSITION_INDEPENDENT_CODE ON)
