glassbox_library(ui glassbox::report external::imgui)
target_compile_options(glassbox_ui PRIVATE -O1)
glassbox_embed(glassbox_ui fontFiles "${GLASSBOX_TEXT_FONT}" "${GLASSBOX_BOLD_FONT}" "${GLASSBOX_CODE_FONT}")
glassbox_embed(glassbox_ui defaultSettings "${PROJECT_SOURCE_DIR}/imgui.ini")
