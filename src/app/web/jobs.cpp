#include "app/web/jobs.h"

#include "check/web/messages.h"
#include "games/user_program.h"
#include "lesson/lesson_file.h"
#include "toolchain/web/messages.h"
#include "trace/bytes.h"

#include <cstring>

namespace glassbox::app {
namespace {

Value jobOfKind(const char* kind) {
    Value job = Value::object();
    job.set("kind", kind);
    return job;
}

/// The page and the worker are the same build, so a plain struct can cross as its bytes.
template <class Plain>
Value packed(const Plain& plain) {
    static_assert(std::is_trivially_copyable_v<Plain>);
    return arrayOf({reinterpret_cast<const char*>(&plain), sizeof plain});
}

template <class Plain>
Plain unpacked(const Value& array) {
    Plain plain;
    std::memcpy(&plain, array.as<std::string>().data(), sizeof plain);
    return plain;
}

games::SharedProgram withBuild(games::UserProgram program, const Value& build) {
    program.build = toolchain::buildFrom(build.as<std::string>());
    return games::setupOf(std::move(program)).program;
}

Value recordingFor(const Value& job) {
    const toolchain::Build build = toolchain::buildFrom(job["build"].as<std::string>());
    return arrayOf(
        bytesOf(build.runner->run(trace::scriptFrom(job["script"].as<std::string>()), {})));
}

Value pageFor(const Value& job) {
    lesson::Lesson lesson =
        lesson::parseLessonQuickly(job["lesson"].as<std::string>(), "The lesson");
    const std::vector<games::SharedProgram> versions = versionsOf(lesson);
    for (std::size_t i = 0; i < versions.size(); ++i) {
        keepBuild(lesson, withBuild(*versions[i], job["builds"][i]));
    }
    return arrayOf(report::lessonPage(lesson, unpacked<report::PageOptions>(job["options"])));
}

/// Of a census, what the window shows.
struct Totals {
    std::uint64_t positions = 0;
    std::uint64_t classes = 0;
    std::uint64_t games = 0;
};

Value censusFor(const Value& job, const solver::Progress& goOn) {
    const solver::Census census = *takeCensus(unpacked<solver::Position>(job["position"]), goOn);
    return packed(Totals{census.positions, census.classes, census.games});
}

Value trialsFor(const Value& job, const solver::Progress& goOn) {
    const Value runs = Value::array();
    for (const auto& run : runTrialsBothWays(unpacked<games::TrialRequest>(job["request"]), goOn)) {
        const Value tallies = Value::array();
        for (const games::Tally& tally : run) {
            Value item = Value::object();
            item.set("trials", tally.trials);
            item.set("counts", Value::array(tally.counts));
            tallies.call<void>("push", item);
        }
        runs.call<void>("push", tallies);
    }
    return runs;
}

} // namespace

Value buildJob(const games::UserProgram& program) {
    Value job = jobOfKind("build");
    job.set("sources", arrayOf(bytesOf(program.sources)));
    return job;
}

games::SharedProgram programFrom(const Value& result, const games::UserProgram& unbuilt) {
    return withBuild(unbuilt, result);
}

Value checkJob(const check::Assignment& assignment, const check::Submission& submission) {
    Value job = jobOfKind("check");
    job.set("request",
            arrayOf(bytesOf(check::Request{assignment, submission.files, submission.notes})));
    return job;
}

Value runJob(const lesson::RunRequest& request) {
    Value job = jobOfKind("run");
    job.set("build", arrayOf(bytesOf(request.setup.program->build)));
    job.set("script", arrayOf(bytesOf(games::scriptFor(request.setup, request.moves))));
    return job;
}

games::Playback playbackFrom(const Value& result, const lesson::RunRequest& request) {
    trace::Recording recording = trace::recordingFrom(result.as<std::string>());
    return games::playbackOf(request.setup, request.moves, std::move(recording));
}

Value pageJob(const lesson::Lesson& lesson, report::PageOptions options) {
    Value job = jobOfKind("page");
    job.set("lesson", arrayOf(wholeTextOf(lesson)));
    job.set("options", packed(options));
    const Value builds = Value::array();
    for (const games::SharedProgram& version : versionsOf(lesson)) {
        builds.call<void>("push", arrayOf(bytesOf(version->build)));
    }
    job.set("builds", builds);
    return job;
}

Value censusJob(const solver::Position& position) {
    Value job = jobOfKind("census");
    job.set("position", packed(position));
    return job;
}

solver::Census censusFrom(const Value& result) {
    const auto totals = unpacked<Totals>(result);
    return {.positions = totals.positions, .classes = totals.classes, .games = totals.games};
}

Value trialsJob(const games::TrialRequest& request) {
    Value job = jobOfKind("trials");
    job.set("request", packed(request));
    return job;
}

games::TrialRuns trialsFrom(const Value& result) {
    games::TrialRuns runs;
    for (std::size_t way = 0; way < runs.size(); ++way) {
        for (const Value& item : itemsOf(result[way])) {
            runs.at(way).push_back(
                {item["trials"].as<int>(), emscripten::vecFromJSArray<int>(item["counts"])});
        }
    }
    return runs;
}

Value doJob(const Value& job, const Value& report) {
    const auto goOn = [&, told = 0.0](double share) mutable {
        if (share - told >= 0.01) { // Each report is a message to the page.
            report(told = share);
        }
        return true;
    };
    const auto kind = job["kind"].as<std::string>();
    Value answer = Value::object();
    try {
        answer.set("result", kind == "run"      ? recordingFor(job)
                             : kind == "page"   ? pageFor(job)
                             : kind == "census" ? censusFor(job, goOn)
                                                : trialsFor(job, goOn));
    } catch (const std::bad_alloc&) {
        answer.set("error", "The browser has run out of memory for this.");
    } catch (const std::exception& error) {
        answer.set("error", std::string(error.what()));
    }
    return answer;
}

} // namespace glassbox::app
