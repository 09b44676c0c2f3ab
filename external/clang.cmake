# probe reads the syntax trees that clang++ prints, first of all those of the games.
find_program(GLASSBOX_CLANG clang++ REQUIRED)
