// The editor of one note: its words, its question, its bug or change, and its panes.
#include "base/bad_input.h"
#include "base/words.h"
#include "lesson/lesson_file.h"
#include "lesson/outline.h"
#include "ui/dialogs/dialog.h"
#include "ui/platform.h"
#include "ui/shortened.h"
#include "ui/state/note_commands.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/editor/prose_field.h"

#include <fmt/core.h>
#include <tuple>

namespace glassbox::ui {
namespace {

bool canBeInNote(const PaneInfo& pane) {
    return pane.pane != Pane::Findings && pane.pane != Pane::Files;
}

/// The note with its panes listed, even if it takes them from the note before it.
lesson::Note noteToEdit(const AppState& state, std::optional<std::size_t> index) {
    const lesson::Session& session = state.tab().session;
    lesson::Note note = index ? session.lesson().notes.at(*index) : session.noteForHere();
    if (index) {
        note.panes = panesOf(session.lesson(), *index);
        return note;
    }
    for (const PaneInfo& pane : allPanes()) {
        if (canBeInNote(pane) && state.panes.areas.contains(pane.pane)) {
            note.panes.emplace_back(pane.name);
        }
    }
    return note;
}

std::vector<std::string> choicesIn(std::string_view text) {
    std::vector<std::string> choices;
    for (const std::string& line : split(text, '\n')) {
        if (!trimmed(line).empty()) {
            choices.emplace_back(trimmed(line));
        }
    }
    return choices;
}

class NoteDialog final : public Dialog {
public:
    NoteDialog(const AppState& state, NoteRequest request)
        : Dialog(request.index ? fmt::format("Edit note {}", *request.index + 1) : "Add a note",
                 760, Height::Changes),
          index_(request.index), note_(noteToEdit(state, index_)), oldNote_(note_),
          title_(state.tab().session.lesson().title), text_("note text", note_.text),
          choices_("own choices", joined(note_.choices, "\n"), Face::Code) {
        const lesson::Session& session = state.tab().session;
        if (request.movesHere) {
            oldNote_ = note_ = placedAs(note_, session.noteForHere());
        }
        // An edit belongs to the place on the screen, and not to a note somewhere else.
        if (!index_ || request.movesHere || index_ == session.shownNote()) {
            edit_ = describe(session.unsettledEdit());
        }
        takesEdit_ = !edit_.empty() && (!index_ || request.movesHere);
        text_.setFocus(true);
    }

    void press(AppState& state, const std::string& key) override {
        key == "Ctrl+Enter" ? keep(state) : Dialog::press(state, key);
    }

    /// A clicker sends Esc, so it must not throw words away.
    void dismiss(AppState& state) override {
        if (note_ == oldNote_) {
            return state.closeDialog();
        }
        keep(state);
        state.say("What you typed is now in the lesson. " +
                  (look().fitsFingers() ? "Undo" : withKey("", "Ctrl+Z")) + " takes it back.");
    }

    std::optional<lesson::NoteDraft> draft() const override { return draft_; }
    bool wantsText() const override { return text_.hasFocus() || choices_.hasFocus(); }

private:
    struct Preview {
        std::optional<lesson::Question> question;
        std::string warning;
    };

    lesson::NoteDraft typed() const { return {index_, note_, title_, takesEdit_}; }

    void keep(AppState& state) const {
        lesson::checkNote(note_);
        keepNote(state, typed());
        state.closeDialog();
    }

    void takeKeystrokes() {
        const std::string before = choices_.text();
        for (const Keystroke& keystroke : keystrokes()) {
            if (keystroke.key == "Tab" || keystroke.key == "Shift+Tab") {
                choices_.setFocus(note_.ask && text_.hasFocus());
                text_.setFocus(!choices_.hasFocus());
            }
            text_.take(keystroke);
            choices_.take(keystroke);
        }
        note_.text = text_.text();
        if (choices_.text() != before) {
            note_.choices = choicesIn(choices_.text());
        }
    }

    void toggleAsk(lesson::Ask ask) {
        note_.ask = note_.ask == ask ? std::nullopt : std::optional(ask);
        note_.choices = choicesIn(note_.ask ? choices_.text() : "");
        if (!note_.ask && choices_.hasFocus()) {
            choices_.setFocus(false);
            text_.setFocus(true);
        }
    }

    /// For a game this plays the note's line, so it is done only after a change.
    void refreshPreview(const Context& context) {
        lesson::Note wordless = note_;
        wordless.text.clear();
        const std::tuple now{wordless, context.session.revision(), context.tab.isBusy()};
        if (std::exchange(previewFor_, now) != now &&
            note_.node <= context.session.lesson().timeline.moveCount()) {
            const auto stop = context.session.stopOf(note_);
            preview_ = {stop ? stop->question : std::nullopt, context.session.warningAbout(note_)};
        }
    }

    void drawEdit(const Context& context) {
        paragraph(fmt::format("You changed the code: {}.", shortened(edit_, 400)), Face::Text,
                  colours().written);
        rowLabel("Keep that");
        const bool mine = nextButton("only for this note", onIf(takesEdit_), Face::SmallText);
        const bool all =
            nextButton(context.session.editsVersion() ? "for every note that had this code"
                                                      : "for the whole lesson",
                       onIf(!takesEdit_), Face::SmallText);
        takesEdit_ = mine || (takesEdit_ && !all);
    }

    void drawOwnChange(const lesson::Lesson& lesson) {
        paragraph(
            fmt::format("This note changes the code: {}.", shortened(describe(note_.changes), 400)),
            Face::Text, colours().written);
        if (button("Drop the change", Style::Plain, Face::SmallText)) {
            note_ = withoutChanges(note_, lesson);
        }
    }

    void drawBugs(const lesson::Session& session) {
        const std::string& usual = session.lesson().setup.bug;
        const auto offer = [&](const std::string& id, const std::string& title) {
            if (nextButton(title, onIf(note_.bug.value_or(usual) == id), Face::SmallText)) {
                note_.bug = id == usual ? std::nullopt : std::optional(id);
            }
        };
        rowLabel("Bug");
        offer("", "no bug");
        for (const games::Bug& bug : session.game().info().bugs) {
            offer(bug.id, bug.title);
        }
    }

    void drawPreview() const {
        if (!preview_.question) {
            if (preview_.warning.empty()) {
                paragraph("The question will show when the program has run with this note.",
                          Face::Text, colours().muted);
            }
            return;
        }
        const lesson::Question& question = *preview_.question;
        const std::string_view words = trimmed(note_.text);
        paragraph(words.ends_with('?')
                      ? "Your words stand as the question, in place of: " + question.prompt
                      : question.prompt);
        for (std::size_t i = 0; i < question.choices.size(); ++i) {
            const bool isAnswer = i == question.answer;
            const std::string text =
                fmt::format("{}) {}{}", lesson::letterOf(i), shortened(question.choices[i], 60),
                            isAnswer ? " (the answer)" : "");
            const float width = measure(Face::Code, text).x + zoomed(18);
            if (i > 0) {
                sameLineIfFits(width);
            }
            const float room = spaceLeft().width();
            write(Face::Code,
                  reserve({std::min(width, room), measure(Face::Code, text, room).y}).min,
                  isAnswer ? colours().good : colours().text, text, room);
            nameLastItem("preview " + text);
        }
    }

    void drawQuestion() {
        constexpr std::array kinds{"which element", "what value",      "what it returns",
                                   "true or false", "what is printed", "how often a loop runs"};
        static_assert(kinds.size() == lesson::askNames.size());
        rowLabel("Ask");
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            const auto ask = static_cast<lesson::Ask>(i);
            if (nextButton(kinds.at(i), onIf(note_.ask == ask), Face::SmallText)) {
                toggleAsk(ask);
            }
        }
        if (!preview_.warning.empty()) {
            paragraph(preview_.warning, Face::Text, colours().bad);
            nameLastItem("warning");
        }
        if (note_.ask) {
            drawPreview();
            if (choices_.draw("Your own choices, one on each line", 1)) {
                text_.setFocus(false);
            }
        }
    }

    void drawPaneChoice(const Tab& tab) {
        rowLabel("Show");
        for (const PaneInfo& pane : allPanes()) {
            const std::string name = pane.name;
            const bool isOn = std::ranges::count(note_.panes, name) > 0;
            if ((isOn || (canBeInNote(pane) && tab.hasSomethingFor(pane.pane))) &&
                nextButton(pane.title, onIf(isOn), Face::SmallText, "show " + name) &&
                std::erase(note_.panes, name) == 0) {
                note_.panes.push_back(name);
            }
        }
        rowLabel("Then");
        if (nextButton("go line by line until the next note", onIf(note_.lineByLine),
                       Face::SmallText)) {
            note_.lineByLine = !note_.lineByLine;
        }
    }

    void draw(const Context& context) override {
        const lesson::Lesson& lesson = context.session.lesson();
        takeKeystrokes();
        refreshPreview(context);
        if (text_.draw("What to say here. Put code between `backquotes`.", isShort() ? 2 : 3)) {
            choices_.setFocus(false);
        }
        try {
            lesson::checkNote(note_);
            draft_ = note_ == oldNote_ ? std::nullopt : std::optional(typed());
        } catch (const BadInput& error) { // The last draft stays, since this one would not reopen.
            paragraph(error.what(), Face::Text, colours().bad);
        }
        if (note_.node <= lesson.timeline.moveCount()) {
            paragraph(placeInWords(note_, lesson), Face::SmallText, colours().muted);
        }
        if (!edit_.empty()) {
            drawEdit(context);
        } else if (!note_.changes.empty()) {
            drawOwnChange(lesson);
        }
        drawQuestion();
        if (!context.session.game().info().bugs.empty()) {
            drawBugs(context.session);
        }
        drawPaneChoice(context.tab);
    }

    void drawButtons(const Context& context) override {
        if (button("Keep it", Style::Primary)) {
            context.later([this](AppState& it) { keep(it); });
        }
        tip("", "Ctrl+Enter");
        if (nextButton(note_ == oldNote_ ? "Cancel" : "Throw away what I typed")) {
            context.later([](AppState& it) { it.closeDialog(); });
        }
    }

    std::optional<std::size_t> index_;
    lesson::Note note_;
    lesson::Note oldNote_;
    std::string title_;
    ProseField text_;
    ProseField choices_;
    /// The edit to the code since the last note, in words. Empty if there is none.
    std::string edit_;
    bool takesEdit_ = false;
    std::optional<lesson::NoteDraft> draft_;
    Preview preview_;
    std::tuple<lesson::Note, int, bool> previewFor_{{}, -1, false};
};

} // namespace

std::unique_ptr<Dialog> noteDialog(const AppState& state, NoteRequest request) {
    return std::make_unique<NoteDialog>(state, request);
}

} // namespace glassbox::ui
