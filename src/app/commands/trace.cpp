#include "app/commands/json.h"
#include "app/commands/program_json.h"
#include "app/commands/request.h"
#include "trace/navigation.h"
#include "trace/sentence.h"

namespace glassbox::app {
namespace {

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
                  {"value", valueAsJson(moment, moment.value(touch.cell))}};
        if (touch.written) {
            cell["was"] = valueAsJson(moment, before(touch.cell));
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
            json[key] = valueAsJson(moment, event->value());
        }
    }
    json["sentence"] = trace::sentenceFor(moment);
    return json;
}

} // namespace

int listSteps(const Play& play, bool json) {
    const Played played = run(play);
    if (const auto* error = played.compileError()) {
        json ? printJson({{"problems", problemsAsJson(*error)}})
             : fmt::print(stderr, "{}", describe(*error));
        return 1;
    }
    const games::Playback& playback = played.playback;
    std::size_t announced = 0;
    for (trace::StepId step = 0; step <= playback.trace.lastStep(); ++step) {
        const trace::Moment moment{playback.trace, step};
        if (json) {
            printJson(stepAsJson(playback, moment));
            continue;
        }
        for (; announced < playback.moveAt(step); ++announced) {
            fmt::print("\nMove {}: {}\n", announced + 1, played.moves[announced].text);
        }
        const trace::Line line = lineOf(playback.trace, step);
        fmt::print("{:>6}  {:<22} {}\n", step, fmt::format("{}:{}", line.file, line.number),
                   trace::sentenceFor(moment));
    }
    return 0;
}

} // namespace glassbox::app
