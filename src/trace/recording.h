// One run of a program, as flat tables with no pointers.
//
//   steps    what ran, in order; each owns the events up to the next step's first
//   events   every read, write, roll and result
//   frames   one per call
//   objects  one per variable each time it comes to life; `below` chains the live ones
//
// A cell is one number or string of one object. Cells are never reused, so a cell's value at any
// step is its last write up to there, even after its variable has gone.
#pragma once

#include "trace/listing.h"

namespace glassbox::trace {

using StepId = Id;
using CellId = Id;

struct Value {
    /// A Real's bits, a Text's or List's index in `texts`, or a Pointer's cell or one of these.
    std::int64_t bits = 0;
    Kind kind = Kind::Opaque;

    static constexpr std::int64_t nullPointer = -1;
    static constexpr std::int64_t foreignPointer = -2;
};

enum class Action : std::uint8_t {
    Read,
    Write,
    Erase,   ///< The cell was assigned from one that has no value.
    Operand, ///< `cell` counts the operands of the site.
    Test,
    Return,
    Roll,
    Seed,
    Typed,       ///< `bits` characters were typed, at offset `cell` of the console.
    ArraySize,   ///< `cell` is the first of the array that the next event's index misses, or none.
    OutOfBounds, ///< `cell` is the number of cells in that array.
    WriteUnseen  ///< To memory that has no cells, such as what `new` gave.
};

struct Event {
    std::int64_t bits = 0;
    CellId cell = none;
    Action action = Action::Read;
    Kind kind = Kind::Opaque;

    Value value() const { return {bits, kind}; }
};

enum class StepKind : std::uint8_t {
    Statement,
    Enter,
    Resume, ///< The rest of a statement, after a call that it made.
    Input,  ///< The rest of a statement, after it waited for a line.
    Edit    ///< A what-if change, made from outside.
};

struct Step {
    Id site = none;
    Id frame = none;
    Id newestObject = none;
    Id firstEvent = 0;
    std::uint32_t consoleEnd = 0;
    StepKind kind = StepKind::Statement;
    bool waits = false;
};

struct Frame {
    Id function = none;
    Id caller = none;
    StepId first = 0;
    StepId last = none; ///< None if the run ended inside it.
};

struct Object {
    Id variable = none;
    Id type = none;
    Id frame = none; ///< None for a global.
    Id below = none;
    StepId born = 0;
    CellId firstCell = 0;
    CellId copyOf = none; ///< The first cell of the struct that it was copied from.
    bool alias = false;   ///< Its cells are another object's.
};

enum class Ending : std::uint8_t {
    Finished,
    Waiting,
    OutOfBounds,
    NoReturn,
    TooLong,
    Exception,
    Crash,
    TooDeep,
    DivideByZero,
    NullPointer,
    RefusedEdit ///< A Change of the script could not be made.
};

/// One of a script's inputs, which the program lived to take.
struct Turn {
    StepId first = 0;
    /// The program then asked again, in the same call of the menu's asker.
    bool refused = false;
};

struct Recording {
    Listing listing;
    std::vector<Step> steps;
    std::vector<Event> events;
    std::vector<Frame> frames;
    std::vector<Object> objects;
    std::vector<std::string> texts;
    std::string console; ///< What was printed and typed, in order.
    std::uint32_t cellCount = 0;
    Ending ending = Ending::Finished;
    std::string detail; ///< What an uncaught exception says, or why an edit was refused.
    int exitStatus = 0; ///< If it Finished.
    std::vector<Turn> turns;
    std::vector<Extent> errorOutput; ///< The parts of the console that went to standard error.
    std::vector<SourceFile> filesWritten;
};

/// The console without what was typed and without standard error.
std::string outputOf(const Recording& recording);

} // namespace glassbox::trace
