// The recorder's map from the running program's addresses to objects and cells.
#pragma once

#include "trace/recording.h"
#include "trace/shapes.h"

#include <optional>

namespace glassbox::trace {

class Memory {
public:
    /// `patterned`: the compiler fills each new variable with its pattern, as
    /// -ftrivial-auto-var-init=pattern asks. A cell that no longer holds it has a value.
    Memory(Recording& run, bool patterned)
        : run_(run), types_(run.listing.types), patterned_(patterned) {}

    TypeTable& types() { return types_; }
    /// Marks which objects are alive, for `forgetDownTo`.
    std::size_t height() const { return live_.size(); }
    Id newestObject() const { return live_.empty() ? none : live_.back().object; }
    void forgetDownTo(std::size_t height) { live_.resize(height); }
    /// Forgets the variables above `height` that are out of scope at the site.
    void leaveScopes(std::size_t height, Id site);

    void declare(Id variable, Id frame, const void* address, Id type, bool hasValue);
    /// As its caller's array if it points to the start of one, and otherwise as a pointer.
    void declareArrayParameter(Id variable, Id frame, const void* pointer, std::size_t elementSize);
    void read(const void* address, std::size_t size);
    /// A read that a write is about to follow. It is worth an event only if there is no value.
    void update(const void* address, std::size_t size);
    void wrote(const void* address, std::size_t size);
    /// Counts these cells as having a value from the next `compare` on.
    void lend(const void* address, std::size_t size);
    /// Records as written whatever differs from its last recorded value.
    void compare();
    /// Something was written that may be part of a string or a list, so `compare` is due.
    bool isStale() const { return stale_; }
    /// Bytes of text that were kept, and cells that were compared.
    std::size_t textBytes() const { return textBytes_; }
    std::uint64_t comparisons() const { return comparisons_; }

    struct Variable {
        char* address;
        const Object* object;
    };
    /// The newest that is alive; of that function, if one is named.
    std::optional<Variable> find(std::string_view function, std::string_view name) const;

    struct ArrayInfo {
        CellId firstCell;
        Id type;
    };
    /// The outermost array that starts at the address, if any, no larger than `mostBytes`.
    std::optional<ArrayInfo> arrayAt(const void* address, std::size_t mostBytes) const;

private:
    /// An alias has no size: its memory belongs to another object.
    struct Live {
        const char* address;
        std::size_t size;
        Id object;
        const std::vector<Leaf>* leaves;
        CellId firstCell;
        const trace::Variable* variable;
    };
    struct Shadow {
        std::int64_t bits = 0;
        bool hasValue = false;
        bool lent = false;
    };
    /// Consecutive cells of one live object.
    struct Cells {
        const Live* owner = nullptr;
        Id first = 0;
        Id count = 0;
    };

    Live& add(Id variable, Id frame, const void* address, Id type, CellId aliasOf);
    void initialise(const Live& live, bool hasValue);
    const Live* ownerOf(const void* address) const;
    Cells cellsAt(const void* address, std::size_t size) const;
    std::int64_t bitsAt(const char* address, const Leaf& leaf, const Shadow& last);
    bool holdsPattern(const Live& owner, Id index) const;
    void store(const Live& owner, Id index, bool evenIfSame);
    void compare(const Live& live);
    CellId sourceOf(const Cells& copy);
    void fill(const Cells& cells, CellId source);

    Recording& run_;
    TypeTable types_;
    bool patterned_;
    std::vector<Live> live_;
    std::vector<Live> statics_;   ///< They own their cells, and outlive their functions' calls.
    std::vector<Shadow> shadows_; ///< By cell.
    /// Whole structs that the current statement has read: what a copy may come from.
    std::vector<std::pair<CellId, Id>> structsRead_;
    bool stale_ = false;
    std::size_t textBytes_ = 0;
    std::uint64_t comparisons_ = 0;
};

} // namespace glassbox::trace
