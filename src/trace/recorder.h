// Turns the hooks' calls into a Recording. Only hooks.cpp talks to it.
#pragma once

#include "trace/memory.h"
#include "trace/run.h"

namespace glassbox::trace {

/// Thrown to unwind a run.
struct Stop {};

class Recorder final : public Pause {
public:
    Recorder(const Program& program, const World& world);

    Recording& recording() { return run_; }
    Memory& memory() { return memory_; }
    bool stopped() const { return stopped_; }
    [[noreturn]] void stop(Ending ending);

    void step(Id site);
    void settle();
    bool isAt(Id site) const { return calls_.back().site == site; }
    void enter(Id function);
    void leave();
    void declare(Id variable, const void* address, bool hasValue);
    void before(const void* address, std::size_t size);
    void after(bool written);
    void operand(Id index, Value value);
    void note(Action action, Value value, CellId cell = none);
    void result(Action action, Value value);
    void checkIndex(const void* array, std::size_t elementSize, std::size_t length,
                    long long index);
    void print(std::string_view text);
    /// With its newline; empty at the end of input.
    std::string readLine();

    StepId step() const override { return static_cast<StepId>(run_.steps.size() - 1); }
    Id callOf(std::string_view function) const override;
    void beginEdit() override;
    void set(std::string_view function, std::string_view variable, Id cell, int value) override;

private:
    struct Call {
        Id frame;
        Id site;
        std::size_t memoryHeight;
        std::size_t operandHeight;
    };

    void begin(StepKind kind);

    const Program& program_;
    const World& world_;
    Recording run_;
    Memory memory_;
    std::vector<Call> calls_;
    /// Held back until their condition is decided, which may be several calls later.
    std::vector<Event> operands_;
    std::vector<std::pair<const void*, std::size_t>> beingWritten_;
    bool declaringGlobals_ = false;
    bool settled_ = true;
    bool stopped_ = false;
};

} // namespace glassbox::trace
