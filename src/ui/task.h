// Work that takes longer than a frame, which a Host does in the background.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

namespace glassbox::ui {

/// All that the work and the window share.
class Progress {
public:
    explicit Progress(std::function<void()> wakeWindow) : wakeWindow_(std::move(wakeWindow)) {}

    // For the work.
    std::stop_token stopToken() const { return stop_.get_token(); }
    /// Tells the window how much is done, from 0 to 1. False once the work is cancelled.
    bool report(double share) {
        share_ = share;
        // With no graphics card, frames take the processor that the work needs.
        if (const auto now = Clock::now(); now >= nextWake_.load() || share >= 1) {
            nextWake_ = now + betweenWakes;
            wakeWindow_();
        }
        return !stop_.stop_requested();
    }
    void setRemark(std::string remark) {
        const std::scoped_lock lock(mutex_);
        if (remark != remark_) {
            remark_ = std::move(remark);
            wakeWindow_();
        }
    }

    // For the window.
    void cancel() { stop_.request_stop(); }
    double share() const { return share_; }
    std::string remark() const {
        const std::scoped_lock lock(mutex_);
        return remark_;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds betweenWakes{250};

    std::function<void()> wakeWindow_;
    std::atomic<Clock::time_point> nextWake_;
    std::stop_source stop_;
    std::atomic<double> share_ = 0;
    mutable std::mutex mutex_;
    std::string remark_;
};

/// Destroying or replacing a task cancels its work, and never waits for it.
template <class Result>
class Task {
public:
    Task() = default;
    /// The deleter of `progress_` is what cancels the work.
    Task(const std::shared_ptr<Progress>& progress, std::future<Result> result)
        : progress_(progress.get(), [progress](Progress* it) { it->cancel(); }),
          result_(std::move(result)) {}

    bool isRunning() const { return result_.valid(); }
    float share() const { return progress_ ? static_cast<float>(progress_->share()) : 0; }
    std::string remark() const { return progress_ ? progress_->remark() : ""; }
    void cancel() { *this = {}; }

    bool isDone() const {
        return isRunning() &&
               result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
    /// Gives the result once, when the work is done. Throws what the work threw.
    std::optional<Result> take() {
        return isDone() ? std::optional<Result>(std::exchange(result_, {}).get()) : std::nullopt;
    }

private:
    std::shared_ptr<Progress> progress_;
    std::future<Result> result_;
};

} // namespace glassbox::ui
