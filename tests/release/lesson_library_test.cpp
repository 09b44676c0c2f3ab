// A user's program, written against the released headers of lesson.
#include "lesson/anchor.h"
#include "lesson/cursor.h"
#include "lesson/files.h"
#include "lesson/lesson.h"
#include "lesson/lesson_file.h"
#include "lesson/question.h"
#include "lesson/recovery.h"
#include "lesson/session.h"
#include "lesson/timeline.h"
#include "release/layout.h"
#include "support/catch.h"
#include "support/shell.h"

namespace glassbox::test {

namespace {

lesson::Lesson twoMoves() {
    const games::Setup setup{games::GameId::TicTacToe4};
    return lesson::lessonOf(setup, games::parseMoves(games::gameOf(setup.game), "2,1 3,4"));
}

} // namespace

TEST_CASE("The structs and enums of lesson are as released") {
    using namespace lesson;
    CHECK(beginsWith(&Anchor::kind, &Anchor::name, &Anchor::nth));
    CHECK(beginsWith(&Note::node, &Note::anchor, &Note::text, &Note::ask, &Note::panes,
                     &Note::lineByLine, &Note::bug));
    CHECK(beginsWith(&Lesson::title, &Lesson::setup, &Lesson::timeline, &Lesson::mainEnd,
                     &Lesson::branchNames, &Lesson::notes, &Lesson::outlastsGame));
    CHECK(beginsWith(&Stop::step, &Stop::question));
    CHECK(beginsWith(&Loaded::lesson, &Loaded::warnings, &Loaded::handWritten));
    CHECK(beginsWith(&Question::prompt, &Question::choices, &Question::answer, &Question::subject));
    CHECK(
        beginsWith(&Document::lesson, &Document::path, &Document::handWritten, &Document::unsaved));
    CHECK(beginsWith(&OpenQuestion::question, &OpenQuestion::reply, &OpenQuestion::revealed));
    CHECK(beginsWith(&Score::right, &Score::asked));
    CHECK(beginsWith(&Node::move, &Node::parent, &Node::depth, &Node::children, &Node::followed));
    CHECK(beginsWith(&EmbeddedFile::name, &EmbeddedFile::bytes));
    CHECK(countFrom(0, {Anchor::Kind::MoveEnd, Anchor::Kind::Call, Anchor::Kind::Return,
                        Anchor::Kind::Write, Anchor::Kind::Test}));
    CHECK(countFrom(0, {Ask::Element, Ask::Value, Ask::Return, Ask::Condition}));
    CHECK(countFrom(0, {Durability::SurvivesPowerCut, Durability::SurvivesKill}));
    CHECK(std::vector<std::string>(askNames.begin(), askNames.begin() + 4) ==
          std::vector<std::string>{"element", "value", "return", "condition"});
    CHECK(std::vector<std::string>(paneNames.begin(), paneNames.begin() + 8) ==
          std::vector<std::string>{"game", "arrays", "code", "stack", "console", "rolls",
                                   "analysis", "findings"});
    CHECK(fileFormat >= 1);
    CHECK(mostMovesInAll >= 20'000);
}

TEST_CASE("A user's program builds a lesson, asks about it and saves it") {
    using namespace lesson;
    Lesson own = twoMoves();
    const games::Game& game = games::gameOf(own.setup.game);
    Timeline& timeline = own.timeline;
    const NodeId fork = timeline.add(1, games::parseMove(game, "1,1"));
    const NodeId leaf = timeline.add(fork, games::parseMoves(game, "4,4"));
    timeline.follow(leaf);
    CHECK(timeline.endFrom(0) == leaf);
    CHECK(timeline.pathTo(leaf) == std::vector<NodeId>{0, 1, fork, leaf});
    CHECK(timeline.movesTo(leaf).back() == timeline[leaf].move);

    const Playback playback = own.playMainLine();
    const Note note{
        own.mainEnd, {Anchor::Kind::Call, "mark", 1}, "Which?", Ask::Element, {"code"}, true,
        "swapped-xy"};
    const StepId step = *resolve(note.anchor, playback, 2);
    CHECK(anchorAt(playback, step) == note.anchor);
    CHECK_THAT(describe(note.anchor), contains("mark"));
    CHECK(own.setupFor(note).bug == "swapped-xy");
    const Question question = *askAbout(game, playback.trace, step, Ask::Element);
    CHECK_THAT(question.choices.at(question.answer), contains("[14]"));
    CHECK(stopFor(note, game, playback, 2)->question->subject == question.subject);
    CHECK_FALSE(quizOn(game, playback, 2).empty());

    Cursor cursor;
    cursor.goTo(timeline, own.setup, fork);
    CHECK(cursor.setup() == own.setup);
    CHECK(cursor.node() == cursor.line().at(cursor.move()));
    CHECK(cursor.step() == cursor.endOfMove().step);
    cursor.goToStep(cursor.segment().first);
    CHECK(cursor.move() == 2);
    CHECK_FALSE(cursor.isOnLine(timeline, own.mainEnd));
    CHECK(cursor.sharedPlayback().get() == &cursor.playback());

    const ScratchFolder folder;
    saveLesson(own, folder.path() / "a.toml");
    CHECK(readFile(folder.path() / "a.toml", 1) == textOf(own));
    writeFile(folder.path() / "b.toml", textOf(own));
    writeFile(folder.path() / "b.toml", textOf(own), Durability::SurvivesKill);
    CHECK(readLesson(folder.path() / "b.toml").lesson.timeline.moveCount() == 4);
    CHECK(parseLesson(builtInLessons()[0].bytes, "first").warnings.empty());
}

TEST_CASE("A user's program drives a session") {
    using namespace lesson;
    Session session(Document{twoMoves()});
    session.goToNode(2);
    CHECK(session.acceptsMove());
    const int revision = session.revision();
    session.play(games::parseMove(session.game(), "1,1"));
    CHECK(session.revision() != revision);
    session.goToMove(1);
    session.moveBy(Direction::Forward);
    CHECK(session.cursor().move() == 2);
    session.goToStep(5);
    session.stepBy(Direction::Back, trace::Stride::Into, true);
    CHECK(session.moment().step == 4);
    CHECK_THAT(session.command(), contains("--step 4"));

    session.addNote(session.noteForHere());
    session.replaceNote(0, {2, {Anchor::Kind::Call, "mark"}, "Which?", Ask::Element});
    session.showNote(0);
    CHECK(session.shownNote() == 0U);
    CHECK(session.hidesFuture());
    session.answer(session.question()->question.answer);
    CHECK(session.score().right == 1);
    session.page(Direction::Forward);
    session.setQuizzing(true);
    CHECK(session.quizzing());
    session.setTitle("Mine");
    session.removeNote(0);
    CHECK(session.canUndo());
    session.undo();
    CHECK(session.hasUnsavedNotes());
    CHECK(session.canRedo());
    session.redo();
    CHECK(session.lesson().notes.empty());

    const ScratchFolder folder;
    Recovery(folder.path() / "unsaved").keep(session);
    Recovery next(folder.path() / "unsaved");
    session.open(next.orphans().at(0));
    next.forgetOrphans();
    next.forgetOwn();
    CHECK(next.orphans().empty());
    session.setBug("swapped-xy");
    session.save(folder.path() / "a.toml");
    CHECK_FALSE(session.document().unsaved);
    CHECK(readLesson(folder.path() / "a.toml").lesson.title == "Mine");
}

} // namespace glassbox::test
