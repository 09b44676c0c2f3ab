glassbox_library(lesson glassbox::games)
target_link_libraries(glassbox_lesson PRIVATE tomlplusplus::tomlplusplus)
set_target_properties(glassbox_lesson PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# With what it links, this is the whole logic library.
add_library(glassbox::logic ALIAS glassbox_lesson)

file(GLOB lessons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/lessons/*.toml")
glassbox_embed(glassbox_lesson builtInLessons ${lessons})
install(FILES ${lessons} DESTINATION ${CMAKE_INSTALL_DATADIR}/glassbox/lessons)
