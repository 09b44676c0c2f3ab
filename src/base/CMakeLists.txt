glassbox_library(base fmt::fmt)
