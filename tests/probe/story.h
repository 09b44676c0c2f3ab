// One small program, built and run as a user's own is, and told in its sentences.
#pragma once

#include "toolchain/native/native_toolchain.h"
#include "trace/sentence.h"

namespace glassbox::test {

inline std::shared_ptr<const trace::Runner> built(const std::string& source) {
    const auto build = toolchain::NativeToolchain().build({{{"small.cpp", source}}}, {});
    if (build.error) {
        throw std::runtime_error(build.error->compilerText);
    }
    return build.runner;
}

inline trace::Trace recorded(const std::string& source, trace::Script script = {}) {
    script.mostSteps = 50'000;
    return trace::Trace(built(source)->run(script, {}));
}

inline std::string story(const trace::Trace& trace) {
    std::string text;
    for (trace::StepId step = 0; step <= trace.lastStep(); ++step) {
        text += trace::sentenceFor({trace, step}) + "\n";
    }
    return text;
}

inline std::string storyOf(const std::string& source) {
    return story(recorded(source));
}

} // namespace glassbox::test
