// One tab's lesson as it is being played, edited and presented. Panels read it every frame, and
// change it only between frames. What throws BadInput has changed nothing.
//
// With Running::InBackground, it never waits for a user's program. A window does the waiting:
//
//   needsBuild()   ->  games::built(*programToBuild(), ...) elsewhere  ->  useBuild
//   NotRunYet      ->  games::play(request...) elsewhere               ->  store, and call again
//
// Any call that is not const may throw NotRunYet, except the constructor, `open`, `store` and those
// that edit, save or reload code. It has then changed nothing.
#pragma once

#include "lesson/cursor.h"
#include "lesson/document.h"
#include "lesson/playback_cache.h"
#include "trace/navigation.h"

#include <filesystem>

namespace glassbox::lesson {

using trace::Direction;

/// What the note dialog holds.
struct NoteDraft {
    std::optional<std::size_t> index; ///< Of the note that it replaces.
    std::optional<Note> note;         ///< Nothing if only the title has changed.
    std::string title;
};

struct OpenQuestion {
    Question question;
    std::optional<std::size_t> reply;
    bool revealed = false;
};

struct Score {
    int right = 0;
    int asked = 0;
};

class Session {
public:
    explicit Session(Document document);
    Session(Document document, Running running);

    const Document& document() const { return document_; }
    const Lesson& lesson() const { return document_.lesson; }
    const games::Game& game() const { return games::gameOf(lesson().setup.game); }
    const Cursor& cursor() const { return cursor_; }
    trace::Moment moment() const { return {cursor_.playback().trace, cursor_.step()}; }
    /// Changes whenever the document does.
    int revision() const { return revision_; }
    bool hasUnsavedNotes() const { return document_.unsaved && !lesson().notes.empty(); }
    /// Whether closing it would lose notes, code or changes to a file. A plain game is not work.
    bool hasUnsavedWork() const;
    /// Whether saving would replace what something else has written to the file. Reads the file.
    bool fileHasChanged() const;
    /// Whether the program will ask for a move once the cursor's own is done.
    bool acceptsMove() const;

    // Playing. A move follows the one that the cursor is in, as a branch if need be.
    void play(const Move& move);
    void setBug(const std::string& bug);
    /// Such as the lines of a paste, with one run.
    void play(const std::vector<Move>& moves);
    /// The same moves with another seed. It can be undone.
    void setSeed(std::uint32_t seed);

    // A user's program. After an edit the cursor stays in the last build that ran, until useBuild.
    /// With the newest text. Null for a built-in game.
    const games::UserProgram* program() const { return lesson().setup.program.get(); }
    /// Null unless the newest text has been built, and did not compile.
    const toolchain::CompileError* compileError() const;
    /// False until a program first compiles: the cursor is then in a trace of one empty step.
    bool hasRun() const;
    /// Whether the cursor's run is of the newest text.
    bool isUpToDate() const;
    bool needsBuild() const;
    /// First brings in any files that the newest text needs, and fresh copies of the data files.
    games::SharedProgram programToBuild();
    /// Replays the same input and returns to the same place. A build of older text is ignored.
    void useBuild(const games::SharedProgram& built);
    void store(RunRequest request, Playback playback);

    // Its code, which `undo` leaves alone. See also unsavedCode and codeChanges.
    /// Quick enough for every keystroke.
    void editCode(const std::string& name, std::string text);
    /// Writes each edited file that has a path, whatever else has changed it.
    void saveCode();
    /// For a new program. The file takes the path's name.
    void saveCodeAs(const std::string& name, const std::filesystem::path& path);
    /// Takes what other editors have saved, except in files that have unsaved edits here.
    void reloadCode();
    /// Gives up the unsaved edits of one file for what is on disk.
    void revertCode(const std::string& name);

    // Moving about.
    void goToNode(NodeId node);
    void goToMove(std::size_t move);
    void goToStep(StepId step);
    /// To the end of a move: going forward, first that of the cursor's own.
    void moveBy(Direction direction);
    void stepBy(Direction direction, trace::Stride stride, bool enterHelpers);

    // Whole documents. These can be undone, as can changes to notes.
    void open(Document document);
    /// Opens a newer version of the same lesson, at the same note or step if it still has that.
    void reload(Document document);
    void save(const std::filesystem::path& path);
    /// Whether undoing would put another document in this one's place.
    bool undoClosesDocument() const { return canUndo() && past_.back().opening != opening_; }
    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo() { swapWith(past_, future_); }
    void redo() { swapWith(future_, past_); }
    /// The one line that opens this position again.
    std::string command() const;

    // Notes.
    /// The one that the cursor was brought to, for as long as it applies.
    std::optional<std::size_t> shownNote() const { return showing_ ? lastNote_ : std::nullopt; }
    Note noteForHere() const;
    void addNote(Note note);
    void replaceNote(std::size_t index, Note note);
    void removeNote(std::size_t index);
    void setTitle(const std::string& title);
    void apply(const NoteDraft& draft);
    /// The document as `apply` would leave it.
    Document documentWith(const NoteDraft& draft) const;
    void showNote(std::size_t index);
    /// The clicker: from note to note, or move by move where there are none.
    void page(Direction direction);
    /// A note is showing, or the clicker has led from one to here.
    bool followsNotes() const { return showing_ || (paged_ && lastNote_); }

    // Questions.
    const std::optional<OpenQuestion>& question() const { return question_; }
    bool hidesFuture() const { return question_ && !question_->revealed; }
    /// Shows the step that settles the open question.
    void answer(std::optional<std::size_t> reply);
    bool quizzing() const { return quizzing_; }
    void setQuizzing(bool on) { quizzing_ = on; }
    const Score& score() const { return score_; }

private:
    struct Snapshot {
        Document document;
        Cursor cursor;
        int opening = 0;
    };

    void remember();
    void changed();
    void swapWith(std::vector<Snapshot>& from, std::vector<Snapshot>& to);
    void leaveNote();
    void nextInQuiz();
    void turnPage(Direction direction);
    /// Puts a new note among those of a lesson like this one, and returns its index.
    std::size_t insertNote(Lesson& into, Note note) const;
    /// The note's step, if it is on the cursor's line and has its bug.
    std::optional<StepId> stepOf(const Note& note) const;
    std::optional<std::size_t> noteBeyond(Direction direction) const;

    Document document_;
    Cursor cursor_;
    int revision_ = 0;
    int opening_ = 0; ///< The revision at which the document was opened.
    std::vector<Snapshot> past_;
    std::vector<Snapshot> future_;

    std::optional<std::size_t> lastNote_;
    bool showing_ = false;
    bool paged_ = false;
    std::optional<OpenQuestion> question_;
    std::vector<Question> quiz_; ///< Still to be asked, last first.
    bool quizzing_ = false;
    bool inQuiz_ = false;
    Score score_;
};

} // namespace glassbox::lesson
