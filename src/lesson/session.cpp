#include "lesson/session.h"

#include "base/bad_input.h"
#include "base/words.h"
#include "lesson/lesson_file.h"

namespace glassbox::lesson {
namespace {

constexpr std::size_t mostUndos = 50;

} // namespace

Session::Session(Document document) {
    open(std::move(document));
    past_.clear();
}

void Session::changed() {
    document_.unsaved = true;
    ++revision_;
}

bool Session::hasUnsavedWork() const {
    if (document_.path.empty()) {
        return hasUnsavedNotes();
    }
    const bool fileIsGone = document_.fileVersion && !versionOfFile(document_.path);
    return document_.unsaved || fileIsGone;
}

bool Session::fileHasChanged() const {
    const auto version = versionOfFile(document_.path);
    return version && version != document_.fileVersion;
}

bool Session::acceptsMove() const {
    return cursor_.playback().trace.step(cursor_.segment().last).waits;
}

void Session::play(const Move& move) {
    if (!acceptsMove()) {
        throw BadInput("This game is over. Go back a move, or start a new game.");
    }
    Lesson& lesson = document_.lesson;
    const NodeId parent = cursor_.node();
    if (move.isEdit()) {
        auto moves = lesson.timeline.movesTo(parent);
        moves.push_back(move);
        const auto trial = games::play(cursor_.setup(), moves);
        if (const auto objection =
                games::objectionTo(cursor_.setup(), moves, trial, move.roll ? 1 : moves.size())) {
            throw BadInput("{}", objection->message);
        }
    }
    const std::size_t known = lesson.timeline.moveCount();
    const NodeId node = lesson.timeline.add(parent, move);
    if (lesson.timeline.moveCount() > known) {
        // A what-if in the middle of a lesson does not lengthen it.
        if (lesson.notes.empty() || (parent == lesson.mainEnd && !move.isEdit())) {
            lesson.mainEnd = node;
        }
        lesson.outlastsGame = lesson.outlastsGame || !cursor_.setup().bug.empty();
        future_.clear();
        changed();
    }
    goToNode(node);
    if (quizzing_) {
        quiz_ = quizOn(game(), cursor_.playback(), cursor_.move());
        std::ranges::reverse(quiz_);
        nextInQuiz();
    }
}

void Session::setBug(const std::string& bug) {
    document_.lesson.outlastsGame = lesson().outlastsGame || !cursor_.setup().bug.empty();
    document_.lesson.setup.bug = bug;
    changed();
    leaveNote();
    const NodeId node = cursor_.move() == cursor_.playback().movesPlayed() && !acceptsMove()
                            ? cursor_.line().back()
                            : cursor_.node();
    const Anchor place = anchorAt(cursor_.playback(), cursor_.step());
    cursor_.goTo(lesson().timeline, lesson().setup, node);
    cursor_.goToStep(resolve(place, cursor_.playback(), cursor_.move()).value_or(cursor_.step()));
}

void Session::goToNode(NodeId node) {
    leaveNote();
    document_.lesson.timeline.follow(node);
    cursor_.goTo(lesson().timeline, games::Setup(cursor_.setup()), node);
}

void Session::goToMove(std::size_t move) {
    goToNode(cursor_.line()[std::min(move, cursor_.line().size() - 1)]);
}

void Session::goToStep(StepId step) {
    const std::size_t move = cursor_.playback().moveAt(std::min(step, moment().trace.lastStep()));
    const bool sameMove = move == cursor_.move();
    const bool noteStays = showing_ && (sameMove || lesson().notes[*lastNote_].lineByLine);
    leaveNote();
    showing_ = noteStays;
    if (move < cursor_.move()) { // Going back past a chosen roll undoes it.
        cursor_.goTo(lesson().timeline, games::Setup(cursor_.setup()), cursor_.line()[move]);
    }
    cursor_.goToStep(step);
}

void Session::moveBy(Direction direction) {
    const std::size_t move = cursor_.move();
    if (direction == Direction::Back) {
        goToMove(move == 0 ? 0 : move - 1);
    } else {
        goToMove(cursor_.step() == cursor_.segment().last ? move + 1 : move);
    }
}

void Session::stepBy(Direction direction, trace::Stride stride, bool enterHelpers) {
    if (direction == Direction::Forward && cursor_.step() == moment().trace.lastStep()) {
        moveBy(direction);
        return;
    }
    const auto& helpers = game().info().helpers;
    goToStep(trace::stepFrom(moment().trace, cursor_.step(), direction, stride,
                             std::span(helpers).first(enterHelpers ? 0 : helpers.size())));
}

void Session::remember() {
    if (past_.size() == mostUndos) {
        past_.erase(past_.begin());
    }
    past_.push_back({document_, cursor_, opening_});
    future_.clear();
}

void Session::swapWith(std::vector<Snapshot>& from, std::vector<Snapshot>& to) {
    if (from.empty()) {
        return;
    }
    const bool sameFile = from.back().document.path == document_.path;
    to.push_back({std::move(document_), std::move(cursor_), opening_});
    document_ = std::move(from.back().document);
    cursor_ = std::move(from.back().cursor);
    opening_ = from.back().opening;
    from.pop_back();
    // The file may have been saved since.
    document_.unsaved = document_.unsaved || (sameFile && !document_.path.empty());
    ++revision_;
    leaveNote();
    lastNote_.reset();
}

void Session::open(Document document) {
    remember();
    document_ = std::move(document);
    if (!document_.unsaved && !document_.fileVersion) {
        document_.fileVersion = versionOfFile(document_.path);
    }
    opening_ = ++revision_;
    leaveNote();
    lastNote_.reset();
    score_ = {};
    cursor_ = {};
    document_.lesson.timeline.follow(lesson().mainEnd);
    cursor_.goTo(lesson().timeline, lesson().setup, lesson().mainEnd);
    if (!lesson().notes.empty()) {
        showNote(0);
    }
}

void Session::reload(Document document) {
    const auto note = shownNote();
    const auto moves = lesson().timeline.movesTo(cursor_.node());
    const StepId step = cursor_.step();
    open(std::move(document));
    if (note && !lesson().notes.empty()) {
        return showNote(std::min(*note, lesson().notes.size() - 1));
    }
    const Timeline& timeline = lesson().timeline;
    NodeId node = 0;
    for (const Move& move : moves) {
        const auto& children = timeline[node].children;
        const auto same =
            std::ranges::find_if(children, [&](NodeId it) { return timeline[it].move == move; });
        if (same == children.end()) {
            return goToNode(node);
        }
        node = *same;
    }
    goToNode(node);
    goToStep(step);
}

void Session::save(const std::filesystem::path& path) {
    saveLesson(lesson(), path);
    document_.path = std::filesystem::absolute(path);
    document_.handWritten = false;
    document_.unsaved = false;
    document_.fileVersion = versionOfBytes(textOf(lesson()));
    // After an undo, our own save must not look like somebody else's.
    for (auto* snapshots : {&past_, &future_}) {
        for (Snapshot& it : *snapshots) {
            if (it.opening == opening_) {
                it.document.path = document_.path;
                it.document.handWritten = false;
                it.document.fileVersion = document_.fileVersion;
            }
        }
    }
    ++revision_;
}

std::string Session::command() const {
    const games::Setup& setup = cursor_.setup();
    const bool fileSaysIt = !document_.path.empty() && !document_.unsaved &&
                            setup == lesson().setup &&
                            lesson().timeline.pathTo(lesson().mainEnd) == cursor_.line();
    const std::string step = fmt::format(" --step {}", cursor_.step());
    if (fileSaysIt) {
        return "glassbox " + shellWord(document_.path.string()) + step;
    }
    std::vector<std::string> moves;
    for (const Move& move : lesson().timeline.movesTo(cursor_.node())) {
        moves.push_back(move.text);
    }
    std::string command =
        fmt::format("glassbox --game {} --seed {}", nameOf(setup.game), setup.seed);
    command += moves.empty() ? "" : " --moves=" + shellWord(joined(moves, " "));
    command += setup.computer == games::Computer::None
                   ? ""
                   : fmt::format(" --computer {}", nameOf(setup.computer));
    command += setup.bug.empty() ? "" : " --bug " + setup.bug;
    return command + (cursor_.step() == cursor_.segment().last ? "" : step);
}

} // namespace glassbox::lesson
