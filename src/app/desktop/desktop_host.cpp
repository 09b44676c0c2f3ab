#include "app/desktop/desktop_host.h"

#include "app/desktop/file_dialog.h"
#include "base/bad_input.h"
#include "base/files.h"
#include "check/native/check.h"
#include "prebuilt/prebuilt_toolchain.h"

namespace glassbox::app {

DesktopHost::DesktopHost(const UserFolders& folders) {
    if (!folders.config.empty()) {
        settingsFile_ = folders.config / "imgui.ini";
        try {
            settings_ = readFile(settingsFile_, 1);
        } catch (const BadInput&) {
            settings_.reset();
        }
    }
    if (!folders.state.empty()) {
        recovery_.emplace(folders.state / "unsaved");
    }
}

ui::Task<games::SharedProgram> DesktopHost::build(games::SharedProgram program,
                                                  ui::Confinement confinement) {
    return inBackground([program = std::move(program), confinement](ui::Progress& progress) {
        return games::built(*program, prebuilt::PrebuiltToolchain(confinement),
                            progress.stopToken());
    });
}

ui::Task<games::Playback> DesktopHost::run(lesson::RunRequest request) {
    return inBackground([request = std::move(request)](ui::Progress& progress) {
        return games::play(request.setup, request.moves, progress.stopToken());
    });
}

ui::Task<check::Result> DesktopHost::check(check::SharedAssignment assignment,
                                           check::Submission submission,
                                           ui::Confinement confinement) {
    return inBackground([assignment = std::move(assignment), submission = std::move(submission),
                         confinement](ui::Progress& progress) {
        check::Options options{.confinement = confinement, .stop = progress.stopToken()};
        options.listener.onProgress = [&](double share) { progress.report(share); };
        options.listener.onFirstFailure = [&](const check::Finding& finding) {
            progress.setRemark(finding.message);
        };
        check::requireTools(confinement);
        return check::checkOne(assignment, submission, options);
    });
}

ui::Task<std::string> DesktopHost::lessonPage(lesson::Lesson lesson, report::PageOptions options) {
    return inBackground([lesson = std::move(lesson), options](ui::Progress&) {
        return report::lessonPage(lesson, options);
    });
}

ui::Task<std::optional<solver::Census>> DesktopHost::takeCensus(solver::Position position) {
    return inBackground([position](ui::Progress& progress) {
        return solver::takeCensus(position, [&](double share) { return progress.report(share); });
    });
}

ui::Task<games::TrialRuns> DesktopHost::runTrials(games::TrialRequest request) {
    return inBackground([request](ui::Progress& progress) {
        return runTrialsBothWays(request, [&](double share) { return progress.report(share); });
    });
}

void DesktopHost::launch(std::packaged_task<void()> work) {
    threads_.remove_if([](const std::future<void>& it) {
        return it.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    threads_.push_back(std::async(std::launch::async, [work = std::move(work)]() mutable {
        std::exchange(work, {})(); // So that this thread, and not the window's, frees what it held.
    }));
}

void DesktopHost::keepSettings(const std::string& text) {
    if (!settingsFile_.empty()) {
        std::filesystem::create_directories(settingsFile_.parent_path());
        writeFile(settingsFile_, text, Durability::SurvivesKill);
    }
}

void DesktopHost::exportFile(const std::filesystem::path& path, std::string_view bytes) {
    writeFile(path, bytes);
}

check::Submission DesktopHost::submissionAt(const std::vector<std::filesystem::path>& paths) const {
    return check::submissionAt(paths);
}

check::SourceFiles DesktopHost::readSources(const check::Submission& submission) const {
    return check::readSources(submission);
}

std::string DesktopHost::fingerprintOf(const check::Submission& submission) const {
    return check::fingerprintOf(submission);
}

std::unique_ptr<ui::Dialog> DesktopHost::filePicker(ui::FileRequest request) {
    return fileDialog(std::move(request));
}

} // namespace glassbox::app
