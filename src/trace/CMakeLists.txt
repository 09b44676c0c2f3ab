glassbox_library(trace glassbox::base)
