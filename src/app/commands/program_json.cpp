#include "app/commands/program_json.h"

#include "games/variables.h"

#include <bit>
#include <cmath>

namespace glassbox::app {
namespace {

using trace::Kind;

constexpr int deepestList = 32;

/// A recording has a container only as its text, such as `{1, 2}` or `{{"a", 'b'}, ...}`. This
/// takes one item off the front. What is no number or bool stays as text.
Json takeItem(std::string_view& text, int depth) {
    if (text.starts_with('{') && depth < deepestList) {
        Json items = Json::array();
        for (text.remove_prefix(1); !text.empty() && !text.starts_with('}');) {
            items.push_back(takeItem(text, depth + 1));
            text.remove_prefix(text.starts_with(", ") ? 2 : 0);
        }
        text.remove_prefix(text.empty() ? 0 : 1);
        return items;
    }
    const bool quoted = text.starts_with('"') || text.starts_with('\'');
    const auto endsItem = [&](std::size_t at) {
        const bool closed = !quoted || (at > 1 && text[at - 1] == text[0]);
        return closed && (text[at] == '}' || text.substr(at).starts_with(", "));
    };
    std::size_t end = std::min<std::size_t>(1, text.size());
    while (end < text.size() && !endsItem(end)) {
        ++end;
    }
    const std::string_view item = text.substr(0, end);
    text.remove_prefix(end);
    if (quoted) {
        return item.substr(1, item.size() - 2);
    }
    const Json scalar = Json::parse(item, nullptr, false);
    return scalar.is_number() || scalar.is_boolean() ? scalar : Json(item);
}

Json realAsJson(double real) {
    if (!std::isfinite(real)) {
        return fmt::format("{}", real);
    }
    return real;
}

Json objectAsJson(const trace::Moment& moment, trace::CellId cell, trace::Id typeId) {
    const trace::Type& type = moment.trace.type(typeId);
    if (type.kind == Kind::Array) {
        Json elements = Json::array();
        for (std::uint32_t index = 0; index < type.length; ++index) {
            const trace::Id offset = index * moment.trace.type(type.element).cells;
            elements.push_back(objectAsJson(moment, cell + offset, type.element));
        }
        return elements;
    }
    if (type.kind == Kind::Struct || type.kind == Kind::Opaque) {
        Json fields = Json::object();
        for (const trace::Field& field : type.fields) {
            fields[field.name] = objectAsJson(moment, cell, field.type);
            cell += moment.trace.type(field.type).cells;
        }
        return fields;
    }
    const Json value = valueAsJson(moment, moment.value(cell));
    // A float is 0.1, as its own digits have it, and not 0.10000000149.
    return value.is_number_float() && type.size == sizeof(float)
               ? Json::parse(fmt::format("{}", value.get<float>()))
               : value;
}

} // namespace

Json valueAsJson(const trace::Moment& moment, const std::optional<trace::Value>& value) {
    if (!value) {
        return nullptr;
    }
    const std::int64_t bits = value->bits;
    switch (value->kind) {
    case Kind::Signed: return bits;
    case Kind::Unsigned: return static_cast<std::uint64_t>(bits);
    case Kind::Bool: return bits != 0;
    case Kind::Char: return std::string(1, static_cast<char>(bits));
    case Kind::Real: return realAsJson(std::bit_cast<double>(bits));
    case Kind::Text: return moment.trace.recording().texts[bits];
    case Kind::List: {
        std::string_view text = moment.trace.recording().texts[bits];
        return takeItem(text, 0);
    }
    case Kind::Pointer:
        return {{"points_to", bits == trace::Value::nullPointer ? Json()
                              : bits >= 0 ? Json(moment.ownNameOf(static_cast<trace::CellId>(bits)))
                                          : Json(moment.show(value))}};
    default: return moment.show(value);
    }
}

Json variablesAsJson(const trace::Moment& moment) {
    Json state{{"globals", Json::object()}, {"frames", Json::array()}};
    for (const games::Scope& scope : games::scopesAt(moment)) {
        Json variables = Json::object();
        for (const trace::Object* object : scope.variables) {
            variables[moment.trace.variableOf(*object).name] =
                objectAsJson(moment, object->firstCell, object->type);
        }
        if (scope.function.empty()) {
            state["globals"] = std::move(variables);
        } else {
            state["frames"].push_back({{"function", scope.function}, {"variables", variables}});
        }
    }
    return state;
}

Json problemsAsJson(const std::vector<games::Problem>& problems) {
    Json list = Json::array();
    for (const games::Problem& it : problems) {
        list.push_back({{"kind", nameOf(it.kind)},
                        {"message", it.message},
                        {"file", it.file},
                        {"line", it.line},
                        {"step", it.step ? Json(*it.step) : Json()}});
    }
    return list;
}

Json problemsAsJson(const toolchain::CompileError& error) {
    Json list = problemsAsJson(std::vector{games::problemOf(error)});
    list[0]["compiler"] = error.compilerText;
    return list;
}

} // namespace glassbox::app
