// What a source file declares, includes and calls: the facts that a handout's rules are about.
#pragma once

#include <string>
#include <vector>

namespace glassbox::probe {

/// One fact a line, with tabs between the columns `kind`, `file`, `line` and then:
///
///     include    the header's name
///     global     name, `const` or `variable`
///     prototype  name
///     function   name, result type, what its first statement calls, `varies` or `constant` for
///                what it returns, and each parameter's type and name
///     call       name, the function that it is in
///
/// Each file is read alone, as the compiler would, and as far as it makes sense.
std::string outline(const std::vector<std::string>& files, const std::vector<std::string>& flags);

} // namespace glassbox::probe
