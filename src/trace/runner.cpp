#include "trace/runner.h"

#include "trace/script_player.h"

namespace glassbox::trace {

Recording BuiltInRunner::run(const Script& script, const std::stop_token&) const {
    return record(program_, ScriptPlayer(script).world());
}

} // namespace glassbox::trace
