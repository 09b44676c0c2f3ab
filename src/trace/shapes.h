// Turns the shapes that a running program reports into the listing's types, and reads its values.
#pragma once

#include "trace/inline_shapes.h"
#include "trace/listing.h"

#include <deque>
#include <map>
#include <unordered_map>

namespace glassbox::trace {

using hooks::Shape;

/// Where one cell of a value is.
struct Leaf {
    std::uint32_t offset = 0;
    Kind kind = Kind::Opaque;
    const Shape* shape = nullptr;
};

class TypeTable {
public:
    explicit TypeTable(std::vector<Type>& types) : types_(types) {}

    /// The offsets of a struct's fields are measured on the sample.
    Id typeOf(const Shape& shape, const void* sample);
    Id arrayOf(Id element, std::size_t bytes);
    /// In the order of their offsets.
    const std::vector<Leaf>& leavesOf(Id type) const { return leaves_[type]; }

private:
    Id add(Type type, const Shape& shape);

    std::vector<Type>& types_;
    std::deque<std::vector<Leaf>> leaves_;
    std::unordered_map<const Shape*, Id> byShape_;
    std::map<std::pair<Id, std::size_t>, Id> arrays_;
};

/// Whether a number or a pointer is what a compiler fills unset variables with.
bool isPattern(const void* address, const Shape& shape);
/// As in Value::bits, of a number, a char or a bool.
std::int64_t numberAt(const void* address, const Shape& shape);
/// A Text's own letters, or the start of a List as source code would spell it.
std::string textAt(const void* address, const Shape& shape);
/// Throws std::invalid_argument, with the reason, unless the text spells a value of that shape.
void storeAt(void* address, const Shape& shape, const std::string& text);

} // namespace glassbox::trace
