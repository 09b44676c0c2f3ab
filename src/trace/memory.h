// The recorder's map from the running program's addresses to objects and cells.
#pragma once

#include "trace/hooks.h"

#include <optional>

namespace glassbox::trace {

class Memory {
public:
    Memory(Recording& run, const Describer* describers);

    /// Marks which objects are alive, for `forgetDownTo`.
    std::size_t height() const { return live_.size(); }
    Id newestObject() const { return live_.empty() ? none : live_.back().object; }
    void forgetDownTo(std::size_t height) { live_.resize(height); }
    /// Forgets the variables above `height` that are out of scope at the site.
    void leaveScopes(std::size_t height, Id site);

    void declare(Id variable, Id frame, const void* address, bool hasValue);
    void read(const void* address, std::size_t size);
    void wrote(const void* address, std::size_t size);
    /// Counts the rest of the object as having a value from the next `compare` on.
    void lend(const void* address);
    /// Records as written whatever differs from its last recorded value.
    void compare();
    void set(Id variable, Id cell, int value);

    struct ArrayInfo {
        CellId firstCell;
        Id type;
    };
    /// The outermost array that starts at the address, if any, no larger than `mostBytes`.
    std::optional<ArrayInfo> arrayAt(const void* address, std::size_t mostBytes) const;

private:
    struct Leaf {
        std::uint32_t offset;
        const Type* type;
    };
    /// An alias has no size: its memory belongs to another object.
    struct Live {
        const char* address;
        std::size_t size;
        Id object;
        Id type;
        CellId firstCell;
        const Variable* variable;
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

    const Live* ownerOf(const void* address) const;
    Cells cellsAt(const void* address, std::size_t size) const;
    std::int64_t bitsAt(const char* address, const Type& type, const Shadow& last);
    void store(const Live& owner, Id index, bool evenIfSame);
    CellId sourceOf(const Cells& copy);
    void fill(const Cells& cells, CellId source);

    Recording& run_;
    const Describer* describers_;
    std::vector<std::vector<Leaf>> leaves_; ///< By type.
    std::vector<Live> live_;
    std::vector<Shadow> shadows_; ///< By cell.
    /// Whole structs that the current statement has read: what a copy may come from.
    std::vector<std::pair<CellId, Id>> structsRead_;
};

} // namespace glassbox::trace
