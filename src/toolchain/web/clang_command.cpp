#include "toolchain/web/clang_command.h"

#include "base/words.h"
#include "toolchain/failures.h"
#include "toolchain/web/workspace.h"

#include <algorithm>

namespace glassbox::toolchain {
namespace {

using Words = std::vector<std::string>;

constexpr const char* usualPath = "system/glassbox/usual.h";

/// These are the front end's own options: the driver would start a second instance to run it.
constexpr std::string_view optionsForCpp =
    "clang++ -cc1 -triple wasm32-unknown-emscripten -x c++ -fgnuc-version=4.2.1 "
    "-fvisibility=hidden -mconstructor-aliases -fmacro-prefix-map=code/= "
    "-internal-isystem system/include/c++/v1 -internal-isystem system/clang "
    "-internal-isystem system/include/compat -internal-isystem system/include "
    "-internal-isystem system/glassbox "
    // Exceptions, as Emscripten's libraries have them.
    "-fexceptions -fcxx-exceptions -target-feature +exception-handling -exception-model=wasm "
    "-mllvm -wasm-enable-eh -mllvm -wasm-use-legacy-eh "
    // With these, clang takes what g++ only warns of, and computes as g++ does.
    "-w -Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal -Wno-parentheses "
    "-Wno-non-pod-varargs -Wno-invalid-constexpr -Wno-missing-template-arg-list-after-template-kw "
    "-fno-strict-return -ffp-contract=off -D_GNU_SOURCE "
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS "
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION "
    "-ftrivial-auto-var-init=pattern -fno-finite-loops "
    // For speed and size.
    "-disable-free -disable-llvm-verifier -discard-value-names -fno-validate-pch "
    "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -D_LIBCPP_NO_ABI_TAG";

/// C's headers are small enough to be read each time.
constexpr std::string_view optionsForC =
    "clang++ -cc1 -triple wasm32-unknown-emscripten -x c -std=gnu17 -fgnuc-version=4.2.1 "
    "-fvisibility=hidden -fmacro-prefix-map=code/= -internal-isystem system/clang "
    "-internal-isystem system/include/compat -internal-isystem system/include "
    // With these, clang takes what gcc only warns of, and computes as gcc does.
    "-w -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion "
    "-Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch -ffp-contract=off "
    "-ftrivial-auto-var-init=pattern -fno-finite-loops "
    "-disable-free -disable-llvm-verifier -discard-value-names";

std::string nameOf(Standard standard) {
    return standard == Standard::Cpp17 ? "gnu++17" : "gnu++20";
}

std::string usualFor(Standard standard) {
    return fmt::format("precompiled/{}.pch", nameOf(standard));
}

/// `precompiled` may be empty.
Words clangWith(Standard standard, const std::string& precompiled) {
    Words words = split(optionsForCpp, ' ');
    words.push_back("-std=" + nameOf(standard));
    if (!precompiled.empty()) {
        words.insert(words.end(), {"-include-pch", precompiled});
    }
    return words;
}

ToolOutput precompile(Words clang, const std::string& header, const std::string& output) {
    clang.insert(clang.end(), {"-x", "c++-header", header, "-emit-pch", "-fno-pch-timestamp",
                               "-fpch-instantiate-templates", "-o", output});
    return workspace::run(clang);
}

/// Those of the library's that usual.h lacks.
std::string otherIncludesIn(const std::string& prelude) {
    static const auto usual = probe::includesIn(workspace::read(usualPath));
    std::string others;
    for (const probe::Include& it : probe::includesIn(prelude)) {
        const bool inLibrary = workspace::has("system/include/c++/v1/" + it.name) ||
                               workspace::has("system/include/" + it.name) ||
                               workspace::has("system/glassbox/" + it.name);
        if (inLibrary && std::ranges::count(usual, it.name, &probe::Include::name) == 0) {
            others += fmt::format("#include <{}>\n", it.name);
        }
    }
    return others;
}

} // namespace

Words clangFor(const std::string& prelude, Standard standard) {
    Words usual = clangWith(standard, usualFor(standard));
    const std::string others = otherIncludesIn(prelude);
    if (others.empty()) {
        return usual;
    }
    const std::string stem =
        fmt::format("precompiled/{}-{:x}", nameOf(standard), std::hash<std::string>()(others));
    workspace::write(stem + ".h", others);
    // A header that does not compile gets its error when the unit itself is read.
    const bool isThere =
        workspace::has(stem + ".pch") || precompile(usual, stem + ".h", stem + ".pch").succeeded;
    return isThere ? clangWith(standard, stem + ".pch") : usual;
}

Words clangForC() {
    return split(optionsForC, ' ');
}

void precompileUsualHeaders() {
    for (const Standard standard : {Standard::Cpp17, Standard::Cpp20}) {
        const auto output = precompile(clangWith(standard, ""), usualPath, usualFor(standard));
        if (!output.succeeded) {
            throw MachineFault("{}", output.messages);
        }
    }
}

} // namespace glassbox::toolchain
