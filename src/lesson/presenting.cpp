// The part of Session that deals with notes and questions.
#include "lesson/session.h"

namespace glassbox::lesson {

void Session::leaveNote() {
    showing_ = false;
    paged_ = false;
    question_.reset();
    quiz_.clear();
    inQuiz_ = false;
}

Note Session::noteForHere() const {
    Note note{cursor_.node(), anchorAt(cursor_.playback(), cursor_.step())};
    if (cursor_.setup().bug != lesson().setup.bug) {
        note.bug = cursor_.setup().bug;
    }
    return note;
}

std::size_t Session::insertNote(Lesson& into, Note note) const {
    if (into.notes.empty()) {
        into.mainEnd = cursor_.line().back();
    }
    const auto before = showing_ ? lastNote_ : noteBeyond(Direction::Back);
    const std::size_t index =
        before ? *before + 1 : noteBeyond(Direction::Forward).value_or(into.notes.size());
    into.notes.insert(into.notes.begin() + index, std::move(note));
    return index;
}

void Session::addNote(Note note) {
    remember();
    const std::size_t index = insertNote(document_.lesson, std::move(note));
    changed();
    showNote(index);
}

void Session::replaceNote(std::size_t index, Note note) {
    remember();
    document_.lesson.notes.at(index) = std::move(note);
    changed();
    showNote(index);
}

void Session::removeNote(std::size_t index) {
    remember();
    document_.lesson.notes.erase(document_.lesson.notes.begin() + index);
    changed();
    leaveNote();
    lastNote_.reset();
}

void Session::setTitle(const std::string& title) {
    if (title != lesson().title) {
        document_.lesson.title = title;
        changed();
    }
}

void Session::apply(const NoteDraft& draft) {
    if (!draft.note) {
        remember();
    } else if (draft.index) {
        replaceNote(*draft.index, *draft.note);
    } else {
        addNote(*draft.note);
    }
    setTitle(draft.title);
}

Document Session::documentWith(const NoteDraft& draft) const {
    Document document = document_;
    if (draft.note && draft.index) {
        document.lesson.notes.at(*draft.index) = *draft.note;
    } else if (draft.note) {
        insertNote(document.lesson, *draft.note);
    }
    document.lesson.title = draft.title;
    document.unsaved = true;
    return document;
}

void Session::showNote(std::size_t index) {
    leaveNote();
    const Note& note = lesson().notes.at(index);
    Timeline& timeline = document_.lesson.timeline;
    // A what-if may have left the way ahead pointing elsewhere, and a question looks ahead.
    for (const auto& [end, name] : lesson().branchNames) {
        timeline.follow(end);
    }
    timeline.follow(lesson().mainEnd);
    timeline.follow(note.node);
    cursor_.goTo(timeline, lesson().setupFor(note), note.node);
    if (const auto stop = stopFor(note, game(), cursor_.playback(), timeline[note.node].depth)) {
        cursor_.goToStep(stop->step);
        if (stop->question) {
            question_ = {*stop->question};
        }
    }
    lastNote_ = index;
    showing_ = true;
}

std::optional<StepId> Session::stepOf(const Note& note) const {
    if (!cursor_.isOnLine(lesson().timeline, note.node) ||
        lesson().setupFor(note).bug != cursor_.setup().bug) {
        return std::nullopt;
    }
    const auto stop = stopFor(note, game(), cursor_.playback(), lesson().timeline[note.node].depth);
    return stop ? std::optional(stop->step) : std::nullopt;
}

std::optional<std::size_t> Session::noteBeyond(Direction direction) const {
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < lesson().notes.size(); ++index) {
        const auto step = stepOf(lesson().notes[index]);
        if (step && direction == Direction::Forward && *step > cursor_.step()) {
            return index;
        }
        if (step && direction == Direction::Back && *step <= cursor_.step()) {
            found = index;
        }
    }
    return found;
}

void Session::page(Direction direction) {
    turnPage(direction);
    paged_ = true;
}

void Session::turnPage(Direction direction) {
    const bool forward = direction == Direction::Forward;
    if (forward && hidesFuture()) {
        return answer(std::nullopt);
    }
    if (forward && inQuiz_) {
        return nextInQuiz();
    }
    const auto& notes = lesson().notes;
    std::optional<std::size_t> target;
    if (showing_) {
        const Note& note = notes[*lastNote_];
        const bool hasNext = *lastNote_ + 1 < notes.size();
        const StepId start = stepOf(note).value_or(0);
        const StepId end = (hasNext ? stepOf(notes[*lastNote_ + 1]) : std::nullopt)
                               .value_or(cursor_.segment().last);
        const StepId step = trace::stepFrom(moment().trace, cursor_.step(), direction,
                                            trace::Stride::Into, game().info().helpers);
        if (note.lineByLine && step != cursor_.step() && (forward ? step < end : step >= start)) {
            return goToStep(step);
        }
        if (forward ? hasNext : *lastNote_ > 0) {
            target = *lastNote_ + static_cast<int>(direction);
        }
    } else {
        target = noteBeyond(direction);
        // From a what-if, the clicker leads back into the lesson.
        const bool astray = lastNote_ && !cursor_.isOnLine(lesson().timeline, lesson().mainEnd);
        if (astray && (!target || !forward)) {
            target = std::min(*lastNote_ + (forward ? 1 : 0), notes.size() - 1);
        }
    }
    if (target) {
        showNote(*target);
    } else if (forward ? cursor_.step() < moment().trace.lastStep() || notes.empty()
                       : cursor_.move() > 0) {
        moveBy(direction);
    }
}

void Session::answer(std::optional<std::size_t> reply) {
    if (!hidesFuture()) {
        return;
    }
    question_->reply = reply;
    question_->revealed = true;
    score_.asked += reply ? 1 : 0;
    score_.right += reply == question_->question.answer ? 1 : 0;
    cursor_.goToStep(question_->question.subject);
}

void Session::nextInQuiz() {
    if (quiz_.empty()) {
        return goToMove(cursor_.move());
    }
    inQuiz_ = true;
    question_ = {quiz_.back()};
    quiz_.pop_back();
    cursor_.goToStep(question_->question.subject - 1);
}

} // namespace glassbox::lesson
