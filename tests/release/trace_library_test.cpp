// A user's program, written against the released headers of trace.
#include "games/playback.h"
#include "release/layout.h"
#include "support/catch.h"
#include "trace/bytes.h"
#include "trace/hooks.h"
#include "trace/listing.h"
#include "trace/moment.h"
#include "trace/navigation.h"
#include "trace/recording.h"
#include "trace/run.h"
#include "trace/sentence.h"
#include "trace/trace.h"

namespace glassbox::test {

TEST_CASE("The structs and enums of trace are as released") {
    using namespace trace;
    CHECK(beginsWith(&Field::name, &Field::type, &Field::offset));
    CHECK(beginsWith(&Type::kind, &Type::size, &Type::cells, &Type::length, &Type::element,
                     &Type::fields));
    CHECK(beginsWith(&SourceFile::name, &SourceFile::text));
    CHECK(beginsWith(&Function::name, &Function::site));
    CHECK(beginsWith(&Extent::begin, &Extent::end));
    CHECK(beginsWith(&Site::kind, &Site::opaque, &Site::file, &Site::line, &Site::text,
                     &Site::operands));
    CHECK(beginsWith(&Variable::name, &Variable::typeName, &Variable::storage, &Variable::type,
                     &Variable::function, &Variable::declaredAt, &Variable::lastSite));
    CHECK(beginsWith(&Listing::files, &Listing::functions, &Listing::sites, &Listing::variables,
                     &Listing::types));
    CHECK(beginsWith(&Value::bits, &Value::kind));
    CHECK(beginsWith(&Event::bits, &Event::cell, &Event::action, &Event::kind));
    CHECK(beginsWith(&Step::site, &Step::frame, &Step::newestObject, &Step::firstEvent,
                     &Step::consoleEnd, &Step::kind, &Step::waits));
    CHECK(beginsWith(&Frame::function, &Frame::caller, &Frame::first, &Frame::last));
    CHECK(beginsWith(&Object::variable, &Object::type, &Object::frame, &Object::below,
                     &Object::born, &Object::firstCell, &Object::copyOf, &Object::alias));
    CHECK(beginsWith(&Recording::listing, &Recording::steps, &Recording::events, &Recording::frames,
                     &Recording::objects, &Recording::texts, &Recording::console,
                     &Recording::cellCount, &Recording::ending));
    CHECK(beginsWith(&Roll::step, &Roll::raw));
    CHECK(beginsWith(&Range::first, &Range::last));
    CHECK(beginsWith(&Secrets::cells, &Secrets::steps, &Secrets::consoleFrom, &Secrets::seed));
    CHECK(beginsWith(&Touch::cell, &Touch::written));
    CHECK(beginsWith(&Line::file, &Line::number));
    CHECK(beginsWith(&World::seed, &World::chosenRolls, &World::type, &World::inputEnds,
                     &World::mostSteps));
    CHECK(beginsWith(&Program::listing, &Program::describers, &Program::declareGlobals,
                     &Program::main));
    CHECK(countFrom(0,
                    {Kind::Opaque, Kind::Signed, Kind::Unsigned, Kind::Bool, Kind::Char, Kind::Real,
                     Kind::Pointer, Kind::Text, Kind::List, Kind::Array, Kind::Struct}));
    CHECK(countFrom(0, {SiteKind::Plain, SiteKind::Entry, SiteKind::Branch, SiteKind::Loop,
                        SiteKind::Switch, SiteKind::Break, SiteKind::Continue, SiteKind::Return,
                        SiteKind::End}));
    CHECK(countFrom(0, {Storage::Local, Storage::Copy, Storage::Reference, Storage::ArrayParameter,
                        Storage::Global, Storage::Constant}));
    CHECK(countFrom(0, {Action::Read, Action::Write, Action::Erase, Action::Operand, Action::Test,
                        Action::Return, Action::Roll, Action::Seed, Action::Typed,
                        Action::ArraySize, Action::OutOfBounds}));
    CHECK(countFrom(0, {StepKind::Statement, StepKind::Enter, StepKind::Resume, StepKind::Input,
                        StepKind::Edit}));
    CHECK(countFrom(0, {Ending::Finished, Ending::Waiting, Ending::OutOfBounds, Ending::NoReturn,
                        Ending::TooLong, Ending::Exception, Ending::Crash}));
    CHECK(countFrom(0, {Stride::Into, Stride::Over, Stride::Out}));
}

TEST_CASE("trace's constants are as released") {
    using namespace trace;
    CHECK(none == Id{0xFFFFFFFF});
    CHECK(mostCellsInAValue >= 4096);
    CHECK(Value::nullPointer == -1);
    CHECK(Value::foreignPointer == -2);
    CHECK(static_cast<int>(Direction::Back) == -1);
    CHECK(static_cast<int>(Direction::Forward) == 1);
    CHECK(trace::quoted("a\n") == R"("a\n")");
    CHECK(Range{2, 4}.contains(4));
    CHECK(Event{7, 0, Action::Write, Kind::Signed}.value().bits == 7);
    CHECK(Line{"a", 1} < Line{"a", 2});
}

TEST_CASE("A user's program records a run, edits its memory and stores it") {
    using namespace trace;
    World world;
    int pauses = 0;
    world.type = [&](Pause& pause) -> std::optional<std::string> {
        CHECK(pause.step() > 0);
        CHECK(pause.callOf("readMove") != none);
        if (++pauses > 1) {
            return std::nullopt;
        }
        pause.beginEdit();
        pause.set("main", "board", 0, -1);
        return "2,1";
    };
    const Program& program = games::programOf({games::GameId::TicTacToe4});
    const Recording recording = recordingFrom(bytesOf(record(program, world)));
    CHECK(isSound(recording));
    CHECK(recording.ending == Ending::Waiting);
    CHECK(listingFrom(bytesOf(recording.listing)).functionNamed("mark") != none);
    CHECK(listingFrom(program.listing).variableNamed("mark", "i") != none);
    const Trace run(recording);
    CHECK(run.valueAt(run.latest("main", "board", run.lastStep())->firstCell + 2, run.lastStep())
              ->bits == -1);

    const Recording* during = &recording;
    withoutRecording(World{}, [&] { during = recordingSoFar(); });
    CHECK(during != &recording);
}

TEST_CASE("A user's program reads a trace") {
    using namespace trace;
    const auto moves = games::parseMoves(games::gameOf(games::GameId::TicTacToe4), "2,1");
    const Trace run = games::play({games::GameId::TicTacToe4}, moves).trace;
    const Id call = run.callsOf("mark")[0];
    const Object& board = *run.latest("main", "board", run.lastStep());
    const CellId cell = board.firstCell + 2;
    const StepId step = run.writersOf(cell).back();
    CHECK(run.step(step).frame == call);
    CHECK(run.nameOfFrame(call) == "mark");
    CHECK(run.functionOf(step) == "mark");
    CHECK(run.siteOf(step).line == 40);
    CHECK(run.variableOf(run.ownerOf(cell)).name == "board");
    CHECK(run.type(board.type).cells == 17);
    CHECK(run.originalOf(cell) == cell);
    CHECK(run.find(step, Action::Write)->cell == cell);
    CHECK_FALSE(run.eventsOf(step).empty());
    CHECK(run.printedBy(step).empty());
    CHECK(run.typedIn(run.inputs().at(0)).starts_with(moves[0].typed));
    CHECK(run.rolls().size() + run.rollsMadeBy(step) == 0);
    CHECK(run.returnedBy(run.callsOf("isEmpty")[0])->bits == 1);
    CHECK(run.variableOf(*run.liveObjects(step).back()).name == "i");
    CHECK(run.bytes() > run.recording().console.size());

    const Moment moment{run, step, Secrets{}};
    CHECK(&moment.trace == &run);
    CHECK(moment.show(moment.value(cell)) == "1");
    CHECK(moment.showCell(cell, moment.step - 1) == "0");
    CHECK(moment.showAll(board.firstCell, board.type).starts_with("{"));
    CHECK(moment.nameOf(cell) == "board.points[1]");
    CHECK(moment.ownNameOf(board.firstCell, 17) == "board");
    CHECK(moment.lookUp("board")->alias);
    CHECK(moment.touches().size() == 3);
    CHECK(sourceOf(run, step).starts_with("board.points[i] = board.curr_player"));
    CHECK_THAT(sentenceFor(moment), contains("board.points[1]"));
    const Moment hidden{run, step, {{{cell, cell}}, {{step, step}}, 0, true}};
    CHECK((hidden.secrets.hidesCell(cell) && hidden.secrets.hidesStep(step)));
    CHECK(hidden.showCell(cell) == secretMark);

    const Line line{"ticTacToeBoard.cpp", 40};
    CHECK(lineOf(run, step) == line);
    CHECK(isWithin(run, step, run.frame(call).caller));
    CHECK(stepFrom(run, step, Direction::Back, Stride::Into) == step - 1);
    const std::array<std::string_view, 1> helpers{"printBoard"};
    CHECK(run.functionOf(stepFrom(run, step, Direction::Forward, Stride::Out, helpers)) == "main");
    CHECK(nextVisit(run, 0, Direction::Forward, {line}) == step);
    CHECK(runCounts(run, run.siteOf(step).file, 0, run.lastStep()).at(40) == 1);
    CHECK(run.listing().files.at(run.siteOf(step).file).name == line.file);
}

} // namespace glassbox::test
