add_library(glassbox_syntax STATIC syntax.cpp)
target_link_libraries(glassbox_syntax PUBLIC glassbox_options external::clang fmt::fmt)

glassbox_folders(instrument outline)
