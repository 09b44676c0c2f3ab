#include "support/catch.h"
#include "support/gdb.h"
#include "support/playing.h"

#include <set>

namespace glassbox::test {
namespace {

using trace::StepId;

/// Lines that have code in both views. gdb also stops at braces and in the middle of a statement
/// of several lines, and finds no code for `while (true)`, a bare declaration or a function's head.
std::set<trace::Line> sharedLines(const trace::Trace& trace) {
    std::set<trace::Line> shared;
    for (const trace::Site& site : trace.listing().sites) {
        const trace::SourceFile& file = trace.listing().files[site.file];
        const std::string text = file.text.substr(site.text.begin, site.text.end - site.text.begin);
        const bool hasNoCode =
            text == "true" || (text.find_first_of("=(<+") == std::string::npos &&
                               site.kind == trace::SiteKind::Plain && !text.starts_with("string"));
        if (site.kind != trace::SiteKind::Entry && site.kind != trace::SiteKind::End &&
            !hasNoCode) {
            shared.insert({file.name, site.line});
        }
    }
    return shared;
}

/// Compares every variable that both know, and returns how many that was.
int compareValues(const trace::Moment& moment, const GdbStop& stop, StepId scopeStep) {
    int compared = 0;
    for (const trace::Object* object : moment.trace.liveObjects(scopeStep)) {
        for (trace::Id i = 0; i < moment.trace.type(object->type).cells && !object->alias &&
                              object->frame != trace::none;
             ++i) {
            const auto value = moment.value(object->firstCell + i);
            const std::string name = moment.trace.nameOfFrame(object->frame) + ":" +
                                     moment.ownNameOf(object->firstCell + i);
            if (value && value->kind != trace::Kind::Text && value->kind != trace::Kind::Opaque) {
                if (!stop.values.contains(name) || stop.values.at(name) != value->bits) {
                    FAIL(name << " is " << value->bits << " before " << stop.file << ":"
                              << stop.line);
                }
                ++compared;
            }
        }
    }
    return compared;
}

} // namespace

TEST_CASE("A trace has the lines and the values that gdb sees") {
    using Case = std::pair<games::Setup, std::string>;
    const auto [setup, moves] =
        GENERATE(Case{{GameId::Rps}, "paper 7 raw:x rock scissors"},
                 Case{{GameId::Concentration}, "1 2 2 2 4 1 6 3 5"},
                 Case{{GameId::TicTacToe3, 1, games::Computer::Second}, "1,2 1,1 3,3 2,1 3,2"},
                 Case{{GameId::TicTacToe4}, "2,1 2,1 3,4"});
    CAPTURE(moves);
    const games::Playback playback = played(setup, moves);
    const trace::Trace& trace = playback.trace;
    std::string input;
    for (StepId step : trace.inputs()) {
        input += trace.typedIn(step);
    }
    const GdbRun gdb = stepWithGdb(nameOf(setup.game), input);
    const auto shared = sharedLines(trace);

    // Several steps on one line count as one. After a call, gdb may or may not stop in its line
    // again.
    std::vector<StepId> ours;
    std::vector<const GdbStop*> theirs;
    for (StepId step = 1; step <= trace.lastStep(); ++step) {
        if (shared.contains(lineOf(trace, step)) &&
            (ours.empty() || lineOf(trace, ours.back()) != lineOf(trace, step))) {
            ours.push_back(step);
        }
    }
    for (const GdbStop& stop : gdb.stops) {
        if (shared.contains({stop.file, stop.line}) &&
            (theirs.empty() || theirs.back()->line != stop.line ||
             theirs.back()->file != stop.file)) {
            theirs.push_back(&stop);
        }
    }
    std::size_t next = 0;
    int compared = 0;
    for (StepId step : ours) {
        const bool same =
            next < theirs.size() &&
            lineOf(trace, step) == trace::Line{theirs[next]->file, theirs[next]->line};
        if (trace.step(step).kind == trace::StepKind::Resume) {
            next += same ? 1 : 0;
            continue;
        }
        CAPTURE(step, lineOf(trace, step).file, lineOf(trace, step).number, theirs.at(next)->line);
        REQUIRE(same);
        compared += compareValues({trace, step - 1}, *theirs[next++], step);
    }
    CHECK(compared > 200);
}

} // namespace glassbox::test
