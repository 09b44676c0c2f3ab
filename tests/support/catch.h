// Catch2, in either of its major versions.
#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_session.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#define GLASSBOX_CATCH_CONTAINS Catch::Matchers::ContainsSubstring
#else
#include <catch2/catch.hpp>
#define GLASSBOX_CATCH_CONTAINS Catch::Matchers::Contains
#endif

#include <string>

namespace glassbox::test {

/// For CHECK_THAT and CHECK_THROWS_WITH.
inline auto contains(const std::string& part) {
    return GLASSBOX_CATCH_CONTAINS(part);
}

} // namespace glassbox::test
