// Builds and runs small programs through the desktop's toolchain.
#pragma once

#include "support/catch.h"
#include "toolchain/native/native_toolchain.h"

namespace glassbox::test {

inline toolchain::Build build(std::vector<trace::SourceFile> files) {
    return toolchain::NativeToolchain().build({std::move(files)}, {});
}

inline std::shared_ptr<const trace::Runner> runnerFor(std::vector<trace::SourceFile> files) {
    toolchain::Build built = build(std::move(files));
    INFO((built.error ? built.error->message + "\n" + built.error->compilerText : ""));
    REQUIRE(built.runner != nullptr);
    return built.runner;
}

inline trace::Script typing(const std::vector<std::string>& lines) {
    trace::Script script;
    for (const std::string& line : lines) {
        script.inputs.push_back({.line = line});
    }
    return script;
}

} // namespace glassbox::test
