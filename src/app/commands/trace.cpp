#include "app/commands/json.h"
#include "app/commands/request.h"
#include "trace/sentence.h"

namespace glassbox::app {
namespace {

Json jsonOf(const trace::Moment& moment, const std::optional<trace::Value>& value) {
    if (!value) {
        return nullptr;
    }
    switch (value->kind) {
    case trace::Kind::Signed: return value->bits;
    case trace::Kind::Unsigned: return static_cast<std::uint64_t>(value->bits);
    case trace::Kind::Bool: return value->bits != 0;
    case trace::Kind::Char: return std::string(1, static_cast<char>(value->bits));
    case trace::Kind::Text: return moment.trace.recording().texts[value->bits];
    default: return moment.show(value);
    }
}

Json stepAsJson(const games::Playback& playback, const trace::Moment& moment) {
    using trace::Action;
    const trace::Trace& trace = moment.trace;
    const trace::StepId step = moment.step;
    const trace::Line line = lineOf(trace, step);
    Json json{
        {"step", step},          {"move", playback.moveAt(step)},      {"file", line.file},
        {"line", line.number},   {"function", trace.functionOf(step)}, {"read", Json::array()},
        {"wrote", Json::array()}};
    const auto before = [&](trace::CellId cell) {
        return step == 0 ? std::nullopt : trace.valueAt(cell, step - 1);
    };
    for (trace::Touch touch : moment.touches()) {
        Json cell{{"name", moment.nameOf(touch.cell)},
                  {"value", jsonOf(moment, moment.value(touch.cell))}};
        if (touch.written) {
            cell["was"] = jsonOf(moment, before(touch.cell));
        }
        json[touch.written ? "wrote" : "read"].push_back(std::move(cell));
    }
    for (const auto& [key, text] :
         {std::pair{"printed", trace.printedBy(step)}, {"typed", trace.typedIn(step)}}) {
        if (!text.empty()) {
            json[key] = text;
        }
    }
    for (const auto& [key, action] : {std::pair{"returned", Action::Return},
                                      {"condition", Action::Test},
                                      {"roll", Action::Roll}}) {
        if (const trace::Event* event = trace.find(step, action)) {
            json[key] = jsonOf(moment, event->value());
        }
    }
    json["sentence"] = trace::sentenceFor(moment);
    return json;
}

} // namespace

int listSteps(const Play& play, bool json) {
    const lesson::Lesson lesson = load(play).lesson;
    const auto moves = lesson.timeline.movesTo(lesson.mainEnd);
    const games::Playback playback = lesson.playMainLine();
    for (trace::StepId step = 0; step <= playback.trace.lastStep(); ++step) {
        const trace::Moment moment{playback.trace, step};
        if (json) {
            printJson(stepAsJson(playback, moment));
            continue;
        }
        if (const std::size_t move = playback.moveAt(step);
            move > 0 && playback.segments[move].first == step) {
            fmt::print("\nMove {}: {}\n", move, moves[move - 1].text);
        }
        const trace::Line line = lineOf(playback.trace, step);
        fmt::print("{:>6}  {:<22} {}\n", step, fmt::format("{}:{}", line.file, line.number),
                   trace::sentenceFor(moment));
    }
    return 0;
}

} // namespace glassbox::app
