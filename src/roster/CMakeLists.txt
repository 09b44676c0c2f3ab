glassbox_library(roster glassbox::base)
target_link_libraries(glassbox_roster PRIVATE external::zip external::yaml)
# Optimising <regex> is slow, and under sanitizers GCC 12 then warns falsely about its insides.
set_source_files_properties(site_names.cpp PROPERTIES COMPILE_OPTIONS -O0)
