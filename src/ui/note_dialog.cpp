#include "ui/dialog.h"
#include "ui/panes/panes.h"
#include "ui/widgets/controls.h"
#include "ui/workbench.h"

#include <fmt/core.h>

namespace glassbox::ui {
namespace {

class NoteDialog final : public Dialog {
public:
    NoteDialog(const lesson::Session& session, std::optional<std::size_t> index)
        : Dialog(index ? "Edit the note" : "Add a note", 720), index_(index),
          note_(index ? session.lesson().notes[*index] : session.noteForHere()),
          title_(session.lesson().title) {}

    void press(Workbench& workbench, const std::string& key) override {
        if (key == "Ctrl+Enter") {
            keep(workbench);
        } else if (note_.text.empty()) { // Esc must not throw words away.
            Dialog::press(workbench, key);
        }
    }

private:
    void keep(Workbench& workbench) const {
        lesson::Session& session = workbench.tab().session;
        index_ ? session.replaceNote(*index_, note_) : session.addNote(note_);
        session.setTitle(title_);
        workbench.ask(nullptr);
    }

    void drawOptions() {
        label("Ask", Face::SmallText, colours().muted);
        for (std::size_t i = 0; i < lesson::askNames.size(); ++i) {
            constexpr std::array questions{"which element", "what value", "what it returns",
                                           "true or false"};
            const auto ask = static_cast<lesson::Ask>(i);
            if (nextButton(questions.at(i), onIf(note_.ask == ask), Face::SmallText)) {
                note_.ask = note_.ask == ask ? std::nullopt : std::optional(ask);
            }
        }
        label("Show only", Face::SmallText, colours().muted);
        for (const PaneInfo& pane : allPanes().first(allPanes().size() - 1)) {
            const std::string name = lesson::paneNames.at(static_cast<std::size_t>(pane.pane));
            if (nextButton(pane.title, onIf(std::ranges::count(note_.panes, name) > 0),
                           Face::SmallText, "show " + name) &&
                std::erase(note_.panes, name) == 0) {
                note_.panes.push_back(name);
            }
        }
        label("Then", Face::SmallText, colours().muted);
        note_.lineByLine = note_.lineByLine != nextButton("go line by line until the next note",
                                                          onIf(note_.lineByLine), Face::SmallText);
    }

    void draw(const Context& context) override {
        paragraph(fmt::format("It shows in move {}, at {}. Put code between backquotes.",
                              context.session.lesson().timeline[note_.node].depth,
                              describe(note_.anchor)),
                  Face::Text, colours().muted);
        if (isNew()) {
            ImGui::SetKeyboardFocusHere();
        }
        textArea("note text", note_.text, {spaceLeft().width(), zoomed(100)});
        drawOptions();
        textField("title", "The lesson's title", title_, spaceLeft().width());
        if (button("Keep it", Style::Primary)) {
            context.later([this](Workbench& it) { keep(it); });
        }
        tip("`Ctrl+Enter`");
        if (nextButton("Cancel")) {
            context.later([](Workbench& it) { it.ask(nullptr); });
        }
    }

    std::optional<std::size_t> index_;
    lesson::Note note_;
    std::string title_;
};

} // namespace

std::unique_ptr<Dialog> noteDialog(const lesson::Session& session,
                                   std::optional<std::size_t> index) {
    return std::make_unique<NoteDialog>(session, index);
}

} // namespace glassbox::ui
