#include "app/web/web_host.h"

#include "app/web/jobs.h"
#include "base/bad_input.h"
#include "check/web/messages.h"
#include "toolchain/web/messages.h"
#include "ui/dialogs/dialog.h"

namespace glassbox::app {

template <class Read, class Result>
ui::Task<Result> WebHost::start(const Value& job, Read read) {
    std::erase_if(jobs_,
                  [](const auto& it) { return it.second.progress->stopToken().stop_requested(); });
    std::packaged_task<Result(const Value&)> task([read = std::move(read)](const Value& answer) {
        if (answer["error"].isString()) {
            throw BadInput("{}", answer["error"].as<std::string>());
        }
        return read(answer["result"]);
    });
    const unsigned id = ++lastJob_;
    Job& started = jobs_[id];
    started.progress = std::make_shared<ui::Progress>([this] { wake(); });
    ui::Task<Result> handle(started.progress, task.get_future());
    started.finish = std::packaged_task<void(const Value&)>(std::move(task));
    started.onCancel = std::make_unique<std::stop_callback<std::function<void()>>>(
        started.progress->stopToken(), [this, id] { page_.call<void>("cancelJob", id); });
    page_.call<void>("startJob", id, job);
    return handle;
}

void WebHost::reportJob(unsigned id, double share) {
    if (const auto job = jobs_.find(id); job != jobs_.end()) {
        job->second.progress->report(share);
    }
}

void WebHost::remarkOnJob(unsigned id, const std::string& remark) {
    if (const auto job = jobs_.find(id); job != jobs_.end()) {
        job->second.progress->setRemark(remark);
    }
}

void WebHost::finishJob(unsigned id, const Value& answer) {
    if (const auto job = jobs_.extract(id)) {
        job.mapped().finish(answer);
        wake();
    }
}

ui::Task<games::SharedProgram> WebHost::build(games::SharedProgram program, ui::Confinement) {
    return start(buildJob(*program),
                 [program](const Value& it) { return programFrom(it, *program); });
}

ui::Task<games::Playback> WebHost::run(lesson::RunRequest request) {
    return start(runJob(request), [request](const Value& it) { return playbackFrom(it, request); });
}

ui::Task<check::Result> WebHost::check(check::SharedAssignment assignment,
                                       check::Submission submission, ui::Confinement) {
    return start(checkJob(*assignment, submission), [assignment, submission](const Value& it) {
        return check::resultFrom(it.as<std::string>(), assignment, submission);
    });
}

ui::Task<std::string> WebHost::lessonPage(lesson::Lesson lesson, report::PageOptions options) {
    return start(pageJob(lesson, options), [](const Value& it) { return it.as<std::string>(); });
}

ui::Task<std::optional<solver::Census>> WebHost::takeCensus(solver::Position position) {
    return start(censusJob(position),
                 [](const Value& it) { return std::optional(censusFrom(it)); });
}

ui::Task<games::TrialRuns> WebHost::runTrials(games::TrialRequest request) {
    return start(trialsJob(request), trialsFrom);
}

void WebHost::setFullScreen(std::optional<std::size_t> monitor) {
    page_.call<void>("setFullScreen", monitor.has_value());
}

void WebHost::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        page_.call<void>("setTitle", title);
    }
}

std::optional<std::string> WebHost::keptSettings() const {
    const auto text = page_.call<Value>("keptSettings");
    return text.isString() ? std::optional(text.as<std::string>()) : std::nullopt;
}

void WebHost::keepSettings(const std::string& text) {
    page_.call<void>("keepSettings", text);
}

void WebHost::exportFile(const std::filesystem::path& path, std::string_view bytes) {
    page_.call<void>("download", path.filename().string(), arrayOf(bytes));
}

std::unique_ptr<ui::Dialog> WebHost::filePicker(ui::FileRequest) {
    page_.call<void>("pickFiles");
    return nullptr;
}

void WebHost::copyLink(const std::string& bookmark, const std::string& contents) {
    page_.call<void>("copyLink", bookmark, contents);
}

void WebHost::exportOneFile(const std::filesystem::path& name, const std::string& bookmark,
                            const std::vector<games::SharedProgram>& programs) {
    const Value list = Value::array();
    for (const games::SharedProgram& program : programs) {
        Value item = Value::object();
        item.set("sources", arrayOf(bytesOf(program->sources)));
        if (program->isBuilt()) {
            item.set("build", arrayOf(bytesOf(program->build)));
        }
        list.call<void>("push", item);
    }
    page_.call<void>("saveOneFile", name.filename().string(), bookmark, list);
}

} // namespace glassbox::app
