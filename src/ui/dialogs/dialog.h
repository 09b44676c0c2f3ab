// Whatever has to be answered before anything else is done. There is one at a time.
#pragma once

#include "ui/state/context.h"

namespace glassbox::ui {

class Dialog {
public:
    explicit Dialog(std::string title, float width = 560)
        : title_(std::move(title)), width_(width) {}
    virtual ~Dialog() = default;

    void show(const Context& context);
    /// A key, such as "Enter". By default Esc dismisses it.
    virtual void press(Workbench& workbench, const std::string& key);
    /// Closes it, for Esc or because the window is closing. Throws BadInput if that would lose
    /// work.
    virtual void dismiss(Workbench& workbench);
    /// What has been typed into it for the lesson, which has to survive a kill.
    virtual std::optional<lesson::NoteDraft> draft() const { return std::nullopt; }

protected:
    virtual void draw(const Context& context) = 0;
    bool isNew() const { return frames_ < 2; }

private:
    std::string title_;
    float width_;
    int frames_ = 0;
};

struct Choice {
    std::string label;
    Action action; ///< Empty to do nothing.
};

/// Enter takes the first choice, and a digit the one of that number.
std::unique_ptr<Dialog> choiceDialog(std::string title, std::string text,
                                     std::vector<Choice> choices);
std::unique_ptr<Dialog> keysDialog();
/// For a new note, or for the one at `index`.
std::unique_ptr<Dialog> noteDialog(const lesson::Session& session,
                                   std::optional<std::size_t> index);

struct FileRequest {
    std::string title;
    std::string verb;
    std::filesystem::path start;
    std::function<bool(const std::filesystem::path&)> lists;
    bool takesFolder = false;
    std::function<void(Workbench&, const std::filesystem::path&)> then;
};

std::unique_ptr<Dialog> fileDialog(FileRequest request);

} // namespace glassbox::ui
