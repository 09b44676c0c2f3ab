# Catch2 2 or 3. tests/support/catch.h hides the difference from the tests.
find_package(Catch2 REQUIRED)
