glassbox_library(ui glassbox::picture glassbox::report external::imgui)
glassbox_embed(glassbox_ui fontFiles "${GLASSBOX_TEXT_FONT}" "${GLASSBOX_BOLD_FONT}" "${GLASSBOX_CODE_FONT}")
glassbox_embed(glassbox_ui defaultSettings "${PROJECT_SOURCE_DIR}/imgui.ini")
