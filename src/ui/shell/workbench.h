// The whole interface. A frame draws from const state, and then applies the actions it collected.
#pragma once

#include "lesson/recovery.h"
#include "ui/dialogs/dialog.h"

#include <list>

namespace glassbox::ui {

std::uint32_t freshSeed();

struct Start {
    std::optional<lesson::Document> document;
    std::optional<trace::StepId> step;
    std::optional<float> zoom;
    std::optional<bool> dark;
    std::optional<check::Submission> code;
    std::size_t finding = 0;
    bool unconfined = false;
    std::uint32_t seed = 1; ///< For the tabs that the document is not for.
    float monitorScale = 1;
    /// Where settings and unsaved work are kept. Empty to keep none.
    std::filesystem::path configFolder;
    std::filesystem::path stateFolder;
};

struct Message {
    std::string text;
    bool isError = false;
};

class Workbench {
public:
    Workbench(Host& host, Start start);

    // For the event loop.
    Events& events() { return events_; }
    /// Before each frame. True if the fonts have changed.
    bool prepare();
    void frame();
    /// Saves the picture that was asked for, if this frame is the one for it.
    void capturePicture(const std::function<std::string(const Rect&)>& pngOf);
    /// Something changed in the last frame, so more are needed.
    bool isSettling() const { return settling_; }
    /// Nothing if only an event can change anything.
    std::optional<double> secondsToSleep() const;
    /// After such a sleep: looks at the files, and says whether a frame is called for.
    bool isDue();
    bool isBusy() const;
    bool hasQuit() const { return quit_; }

    // For panes to read and for actions to change.
    Settings settings;
    std::optional<Pane> maximised;
    bool entersHelpers = false;
    int stepsPerSecond = 2;

    Host& host() const { return host_; }
    Tab& tab() { return *tab_; }
    const Tab& tab() const { return *tab_; }
    Tab& tabOf(games::GameId game) { return *std::next(tabs_.begin(), static_cast<int>(game)); }
    void select(games::GameId game) { tab_ = &tabOf(game); }
    void restart(const games::Setup& setup);
    void check(const check::Submission& submission);

    bool shows(Pane pane) const;
    /// Of panes that share a place, the one that was asked for last.
    Pane frontOf(const std::vector<Pane>& panes) const;
    const std::map<Pane, Rect>& paneAreas() const { return paneAreas_; }
    void show(Pane pane);
    void toggle(Pane pane);
    /// With the stack, unless the code is showing already.
    void showCode();

    bool autoplaying() const { return nextAutoStep_.has_value(); }
    void setAutoplaying(bool on);
    bool isFullScreen() const { return fullScreen_; }
    void setFullScreen(bool on);
    /// Whether the clicker is leading through a lesson's notes.
    bool isPresenting() const;
    bool isBlank() const { return blank_; }
    /// Shows only black, until the next key or click.
    void blank();

    const Message& message() const { return message_; }
    void say(std::string text) { message_ = {std::move(text)}; }
    /// Null closes the dialog.
    void ask(std::unique_ptr<Dialog> dialog) { dialog_ = std::move(dialog); }
    void takePicture(const std::filesystem::path& path, std::optional<Pane> pane);
    void quit();

private:
    using Clock = std::chrono::steady_clock;

    struct Picture {
        std::filesystem::path path;
        std::optional<Pane> pane;
        int framesToWait = 0;
    };

    void greet(bool firstStart);
    void drawBlank(std::vector<Action>& actions);
    void draw(std::vector<Action>& actions);
    void attempt(const std::function<void()>& work);
    void press(const std::string& key);
    void collectJobs(Tab& tab);
    void autoplay();
    void followNote();
    void handle(const Events& events, bool typing);
    bool hasFileToFollow() const;
    /// True if it has just begun or ceased to fail, which it then says.
    bool keepUnsavedWork();
    void keepSettings();

    Look look_;
    Host& host_;
    Events events_;
    float monitorScale_;
    check::Confinement confinement_;
    std::filesystem::path settingsFile_;
    std::optional<Settings> keptSettings_;
    std::optional<lesson::Recovery> recovery_;
    bool recoveryFails_ = false;
    Clock::time_point nextLookAtFile_;

    std::list<Tab> tabs_;
    Tab* tab_ = nullptr;
    std::vector<Pane> paneOrder_; ///< The most recently asked for come last.
    std::map<Pane, Rect> paneAreas_;
    std::optional<std::set<Pane>> ownPanes_; ///< The user's, while a lesson's notes choose them.
    std::tuple<const Tab*, std::optional<std::size_t>, int> followedNote_;
    std::unique_ptr<Dialog> dialog_;
    Message message_;
    std::optional<Picture> picture_;
    std::optional<Clock::time_point> nextAutoStep_;
    bool fullScreen_ = false;
    bool blank_ = false;
    bool settling_ = false;
    bool quit_ = false;
};

} // namespace glassbox::ui
