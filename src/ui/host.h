// What the interface needs from the machine that it runs on: a screen, background work, storage
// and a way to pick files. ui/ itself starts no thread or process, and knows no folder.
#pragma once

#include "check/result.h"
#include "games/user_program.h"
#include "lesson/playback_cache.h"
#include "lesson/recovery.h"
#include "toolchain/native/confinement.h"
#include "ui/events.h"
#include "ui/task.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace glassbox::ui {

class Dialog;
struct FileRequest;

using toolchain::Confinement;

class Host {
public:
    virtual ~Host() = default;

    // The screen.
    /// Asks for a frame. Safe on any thread.
    virtual void wake() {}
    virtual std::vector<std::string> monitors() const { return {}; }
    virtual void setFullScreen(std::optional<std::size_t>) {}
    virtual void setTitle(const std::string&) {}

    // Work on a user's code. It is asked for as data, so that a host can send it elsewhere.
    virtual Task<games::SharedProgram> build(games::SharedProgram program,
                                             Confinement confinement) = 0;
    virtual Task<games::Playback> run(lesson::RunRequest request) = 0;
    /// The task's remark is the first failure, long before the result is in.
    virtual Task<check::Result> check(games::GameId game, check::Submission submission,
                                      Confinement confinement) = 0;

    /// The work must not refer to anything that the window changes.
    template <class Work, class Result = std::invoke_result_t<Work, Progress&>>
    Task<Result> inBackground(Work work) {
        const auto progress = std::make_shared<Progress>([this] { wake(); });
        std::packaged_task<Result(Progress&)> task(std::move(work));
        Task<Result> handle(progress, task.get_future());
        launch(std::packaged_task<void()>([this, progress, task = std::move(task)]() mutable {
            task(*progress);
            wake();
        }));
        return handle;
    }

    // Storage.
    /// Nothing at the first start.
    virtual std::optional<std::string> keptSettings() const = 0;
    virtual void keepSettings(const std::string& text) = 0;
    /// Where unsaved work survives a kill. Null if it is not kept.
    virtual lesson::Recovery* recovery() = 0;
    /// Hands the user a page or a picture. Throws BadInput.
    virtual void exportFile(const std::filesystem::path& path, std::string_view bytes) = 0;

    virtual std::unique_ptr<Dialog> filePicker(FileRequest request) = 0;

private:
    virtual void launch(std::packaged_task<void()> work) = 0;
};

} // namespace glassbox::ui
