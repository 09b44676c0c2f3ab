glassbox_library(solver)
