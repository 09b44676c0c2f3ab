// What a program relies on when it writes `Field{"x", 2, 8}` or stores an enum as a number.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <utility>

namespace glassbox::test {

/// Whether these are the struct's first fields, in this order and with none between them.
template <class Struct, class... Fields>
bool beginsWith(Fields Struct::*... fields) {
    static_assert(requires { Struct{std::declval<Fields>()...}; });
    const Struct whole{};
    std::size_t end = 0;
    const auto comesNext = [&](const void* field, std::size_t size, std::size_t alignment) {
        const std::size_t offset = (end + alignment - 1) / alignment * alignment;
        end = offset + size;
        return field == reinterpret_cast<const char*>(&whole) + offset;
    };
    // NOLINTNEXTLINE(bugprone-sizeof-expression): some fields are pointers.
    return (comesNext(&(whole.*fields), sizeof(Fields), alignof(Fields)) && ...);
}

template <class Enum>
bool countFrom(int number, std::initializer_list<Enum> values) {
    for (Enum value : values) {
        if (static_cast<int>(value) != number++) {
            return false;
        }
    }
    return true;
}

} // namespace glassbox::test
