#include "trace/script_player.h"

namespace glassbox::trace {

ScriptPlayer::ScriptPlayer(const Script& script)
    : script_(script), world_{script.seed, script.chosenRolls,
                              [this](Pause& pause) { return type(static_cast<Recorder&>(pause)); },
                              false, script.mostSteps} {}

std::optional<std::string> ScriptPlayer::type(Recorder& recorder) {
    auto& turns = recorder.recording().turns;
    if (const Menu& menu = script_.menu; !menu.asker.empty()) {
        const Id asking = recorder.callOf(menu.asker);
        if (asking == none) {
            return turns.empty() ? menu.beforeFirstInput : menu.afterFirstInput;
        }
        if (!turns.empty()) {
            turns.back().refused = asking == askingFrame_;
        }
        askingFrame_ = asking;
    }
    while (turns.size() < script_.inputs.size() && !world_.inputEnds) {
        const Input& input = script_.inputs[turns.size()];
        turns.push_back({recorder.step() + 1});
        switch (input.kind) {
        case Input::Kind::Line: return input.line;
        case Input::Kind::End: world_.inputEnds = true; break;
        case Input::Kind::Edit:
            recorder.beginEdit();
            for (const Change& change : input.changes) {
                recorder.make(change);
            }
        }
    }
    return std::nullopt;
}

} // namespace glassbox::trace
