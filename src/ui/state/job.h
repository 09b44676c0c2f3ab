// Work that takes longer than a frame, on a thread of its own.
#pragma once

#include "ui/host.h"

#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <utility>

namespace glassbox::ui {

/// What the work sees of its job.
struct Worker {
    std::stop_token stop;
    /// Reports the share that is done. False once the job is cancelled.
    std::function<bool(double)> goOn;
};

template <class Result>
class Job {
public:
    /// Cancels whatever was running. The work must not refer to anything that the window changes.
    void start(Host& host, std::function<Result(const Worker&)> work) {
        cancel();
        *progress_ = 0;
        std::packaged_task<Result(const Worker&)> task(std::move(work));
        result_ = task.get_future();
        thread_ = std::jthread([&host, progress = progress_.get(),
                                task = std::move(task)](const std::stop_token& stop) mutable {
            task({stop, [&](double share) {
                      *progress = share;
                      host.wake();
                      return !stop.stop_requested();
                  }});
            host.wake();
        });
    }

    void cancel() {
        thread_ = {};
        result_ = {};
    }

    bool isRunning() const { return result_.valid(); }
    float progress() const { return static_cast<float>(*progress_); }

    /// Once, when the work is done. Throws what the work threw.
    std::optional<Result> take() {
        if (!isRunning() ||
            result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return std::nullopt;
        }
        return std::exchange(result_, {}).get();
    }

private:
    std::unique_ptr<std::atomic<double>> progress_ = std::make_unique<std::atomic<double>>();
    std::future<Result> result_;
    std::jthread thread_;
};

} // namespace glassbox::ui
