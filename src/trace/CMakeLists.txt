glassbox_library(trace fmt::fmt)
