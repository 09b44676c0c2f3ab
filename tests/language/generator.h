// Small programs made at random, to reach mixtures of the language that nobody thought to write.
#pragma once

#include <string>

namespace glassbox::test {

/// It reads nothing, ends soon, and has one meaning in C++17. A seed gives the same text anywhere.
std::string generatedProgram(unsigned seed);

} // namespace glassbox::test
