#include "games/variables.h"

#include <algorithm>
#include <map>

namespace glassbox::games {

std::vector<Scope> scopesAt(const trace::Moment& moment) {
    const trace::Trace& trace = moment.trace;
    std::vector<trace::Id> frames;
    for (auto id = trace.step(moment.step).frame; id != trace::none; id = trace.frame(id).caller) {
        frames.push_back(id);
    }
    std::ranges::reverse(frames);

    std::vector<Scope> scopes(1);
    std::map<trace::Id, std::size_t> byFrame;
    std::map<trace::Id, std::size_t> byFunction{{trace::none, 0}};
    for (trace::Id frame : frames) {
        byFrame[frame] = byFunction[trace.frame(frame).function] = scopes.size();
        scopes.push_back({trace.nameOfFrame(frame)});
    }
    for (const trace::Object* object : trace.liveObjects(moment.step)) {
        const bool local = object->frame != trace::none;
        const auto& owners = local ? byFrame : byFunction;
        const auto owner = owners.find(local ? object->frame : trace.variableOf(*object).function);
        if (owner != owners.end()) {
            scopes[owner->second].variables.push_back(object);
        }
    }
    return scopes;
}

trace::StepId finalStepOf(const trace::Trace& trace) {
    const auto calls = trace.callsOf("main");
    if (trace.recording().ending != trace::Ending::Finished || calls.empty()) {
        return trace.lastStep();
    }
    // Destructors take their steps after the `return`.
    const trace::Frame& main = trace.frame(calls.front());
    const trace::StepId last = std::min(main.last, trace.lastStep());
    for (trace::StepId step = last; step > main.first; --step) {
        if (trace.step(step).frame != calls.front()) {
            continue;
        }
        const trace::SiteKind kind = trace.siteOf(step).kind;
        if (kind != trace::SiteKind::Return && kind != trace::SiteKind::End) {
            break;
        }
        if (trace.find(step, trace::Action::Return) != nullptr ||
            trace.step(step).kind == trace::StepKind::Statement) {
            return step;
        }
    }
    return last;
}

CellLayout layoutOf(const trace::Trace& trace, trace::CellId cell) {
    const trace::Object& owner = trace.ownerOf(cell);
    trace::Id offset = cell - owner.firstCell;
    const trace::Type* type = &trace.type(owner.type);
    CellLayout layout;
    while (type->kind == trace::Kind::Array || !type->fields.empty()) {
        if (type->kind == trace::Kind::Array) {
            const trace::Type& element = trace.type(type->element);
            layout.subscripts.push_back({offset / element.cells, type->length, element.cells});
            offset %= element.cells;
            type = &element;
            continue;
        }
        for (const trace::Field& field : type->fields) {
            if (offset < trace.type(field.type).cells) {
                type = &trace.type(field.type);
                break;
            }
            offset -= trace.type(field.type).cells;
        }
    }
    layout.kind = type->kind == trace::Kind::Struct ? trace::Kind::Opaque : type->kind;
    return layout;
}

} // namespace glassbox::games
