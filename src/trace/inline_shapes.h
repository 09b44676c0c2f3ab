// Only the compiler knows a type's layout, so each type describes itself when it is first met.
//
// This is compiled with the user's code, under the same rules as inline_hooks.h.
#pragma once

namespace glassbox::hooks {

using Size = decltype(sizeof 0);

/// In the order of trace::Kind.
enum class Form { Opaque, Signed, Unsigned, Bool, Char, Real, Pointer, Text, List, Array, Struct };

class Parts;

struct Shape {
    Form form = Form::Opaque;
    Size size = 0;
    const Shape* element = nullptr; ///< Of an Array.
    /// Gives a Struct's fields, a List's items, or a Text's letters.
    void (*open)(const void* object, Parts& parts) = nullptr;
    void (*setText)(void* object, const char* letters, Size count) = nullptr;
};

namespace detail {

template <class T, class... Others>
constexpr bool isOneOf = (__is_same(const volatile T, const volatile Others) || ...);

// Each of these is true of T only if the type in its specialisation exists.
template <class...>
using IfValid = void;
template <class T>
const T& some();
template <class T, class = void>
constexpr bool hasSize = false;
template <class T>
constexpr bool hasSize<T, IfValid<char[sizeof(T)]>> = true; // NOLINT(bugprone-sizeof-expression)
template <class T, class = void>
constexpr bool hasFields = false;
template <class T>
constexpr bool hasFields<T, IfValid<decltype(&T::gb_fields)>> = true;
template <class T, class = void>
constexpr bool isPair = false;
template <class T>
constexpr bool isPair<T, IfValid<typename T::first_type, decltype(&T::second)>> = true;
template <class T, class = void>
constexpr bool isText = false;
template <class T>
constexpr bool isText<T, IfValid<typename T::traits_type, decltype(some<T>().c_str())>> =
    isOneOf<typename T::value_type, char>;
template <class T, class = void>
constexpr bool isList = false;
template <class T>
constexpr bool isList<T, IfValid<typename T::allocator_type, decltype(some<T>().begin())>> = true;

template <class T>
constexpr Form formOf = hasFields<T> || isPair<T>                              ? Form::Struct
                        : isText<T>                                            ? Form::Text
                        : isList<T>                                            ? Form::List
                        : isOneOf<T, bool>                                     ? Form::Bool
                        : isOneOf<T, char, unsigned char>                      ? Form::Char
                        : isOneOf<T, float, double, long double>               ? Form::Real
                        : isOneOf<T, signed char, short, int, long, long long> ? Form::Signed
                        : isOneOf<T, unsigned short, unsigned, unsigned long, unsigned long long>
                            ? Form::Unsigned
                        : __is_enum(T) ? Form::Signed
                                       : Form::Opaque;
template <class T>
constexpr Form formOf<T*> = Form::Pointer;
template <class T>
constexpr Form formOf<T* const> = Form::Pointer;
template <class T, Size length>
constexpr Form formOf<T[length]> = Form::Array;

template <class T>
constexpr bool isNumber = Form::Signed <= formOf<T>&& formOf<T> <= Form::Real;

template <class T>
struct Unqualified {
    using Type = T;
};
template <class T>
struct Unqualified<const T> : Unqualified<T> {};
template <class T>
struct Unqualified<T&> : Unqualified<T> {};
template <class T>
using Plain = typename Unqualified<T>::Type;

template <bool>
struct Only {};
template <>
struct Only<true> {
    using Type = int;
};

template <class T>
const void* addressOf(T& object) {
    return const_cast<const void*>(static_cast<const volatile void*>(__builtin_addressof(object)));
}

template <class T>
constexpr Shape describe();

} // namespace detail

template <class T>
inline constexpr Shape shapeOf = detail::describe<T>();

/// probe gives each class a member `gb_fields`, which calls `base` and `field`.
class Parts {
public:
    template <class T>
    bool field(const char* name, T& value) {
        return take(name, detail::addressOf(value), shapeOf<detail::Plain<T>>);
    }
    template <class Base>
    void base(const Base* object) {
        if constexpr (detail::hasFields<Base>) {
            object->gb_fields(*this);
        }
    }

    /// False once it wants no more. An item of a list has no name.
    virtual bool take(const char* name, const void* address, const Shape& shape) = 0;
    virtual void letters(const char*, Size) {}

protected:
    ~Parts() = default;
};

namespace detail {

template <class T>
void open(const void* address, Parts& parts) {
    const T& object = *static_cast<const T*>(address);
    if constexpr (hasFields<T>) {
        object.gb_fields(parts);
    } else if constexpr (isPair<T>) {
        parts.field("first", object.first);
        parts.field("second", object.second);
    } else if constexpr (isText<T>) {
        parts.letters(object.c_str(), object.size());
    } else {
        for (const typename T::value_type& item : object) {
            if (!parts.field("", item)) {
                break;
            }
        }
    }
}

template <class T>
void setText(void* object, const char* letters, Size count) {
    static_cast<T*>(object)->assign(letters, count);
}

template <class T>
constexpr Shape describe() {
    constexpr Form form = formOf<T>;
    constexpr Size size = sizeof(T); // NOLINT(bugprone-sizeof-expression)
    if constexpr (form == Form::Array) {
        return {form, size, &shapeOf<Plain<decltype(some<T>()[0])>>};
    } else if constexpr (form == Form::Text) {
        return {form, size, nullptr, open<T>, setText<T>};
    } else if constexpr (form == Form::List || form == Form::Struct) {
        return {form, size, nullptr, open<T>};
    } else {
        return {form, size};
    }
}

} // namespace detail

} // namespace glassbox::hooks
