glassbox_library(report glassbox::check)
glassbox_embed(glassbox_report pageStyle page.css)
