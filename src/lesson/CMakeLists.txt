glassbox_library(lesson glassbox::games glassbox::toolchain)
target_link_libraries(glassbox_lesson PRIVATE tomlplusplus::tomlplusplus)
# With what it links, this is the whole logic library.
add_library(glassbox::logic ALIAS glassbox_lesson)

file(GLOB lessons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/lessons/*.toml")
glassbox_embed(glassbox_lesson builtInLessons ${lessons})
install(FILES ${lessons} DESTINATION ${CMAKE_INSTALL_DATADIR}/glassbox/lessons)
