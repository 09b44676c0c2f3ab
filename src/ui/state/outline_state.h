// What the outline of a lesson's notes remembers about a tab.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

namespace glassbox::ui {

struct OutlineState {
    /// `Offered` shows the outline only if it fits beside the panes.
    enum class Wish { Closed, Offered, Open };

    Wish wish = Wish::Closed;
    bool fitsBeside = false; ///< In the last frame.
    /// The note that showed last. It stays chosen while the cursor goes elsewhere.
    std::optional<std::size_t> chosen;
    std::pair<std::optional<std::size_t>, float> scrolledFor; ///< A note, and the list's height.
    std::optional<std::size_t> dragged;

    /// These are worked out when first drawn, and kept until the session or its runs change.
    std::map<std::size_t, std::string> warnings;
    std::optional<bool> hasUnsettledEdit;
    std::tuple<int, bool, bool> workedOutFor;
};

} // namespace glassbox::ui
