#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace glassbox::app {

using Json = nlohmann::ordered_json;

/// On one line. Bytes that are not UTF-8 become the replacement character.
inline void printJson(const Json& value) {
    fmt::print("{}\n", value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

} // namespace glassbox::app
