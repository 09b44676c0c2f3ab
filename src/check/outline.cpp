#include "check/outline.h"

#include "base/words.h"

#include <algorithm>

namespace glassbox::check {

void Outline::read(std::string_view text) {
    for (const auto& line : split(text, '\n')) {
        const auto columns = split(line, '\t');
        if (columns.size() < 4 || !seen_.insert(line).second) {
            continue;
        }
        const std::string& kind = columns[0];
        const NameFact fact{{columns[1], static_cast<unsigned>(integerIn(columns[2]).value_or(0))},
                            columns[3],
                            columns.back()};
        if (kind == "function" && columns.size() >= 7) {
            functions.push_back(
                {fact.place, fact.name, columns[4], columns[5], columns[6] == "constant"});
            for (std::size_t i = 7; i + 1 < columns.size(); i += 2) {
                functions.back().parameters.push_back({columns[i], columns[i + 1]});
            }
        } else if (kind == "global" && columns.back() == "variable") {
            globalVariables.push_back(fact);
        } else if (kind != "global") {
            (kind == "include" ? includes : kind == "call" ? calls : prototypes).push_back(fact);
        }
    }
}

const FunctionFact* Outline::function(std::string_view name) const {
    const auto found = std::ranges::find(functions, name, &FunctionFact::name);
    return found == functions.end() ? nullptr : &*found;
}

bool Outline::isCalled(std::string_view name) const {
    return std::ranges::any_of(
        calls, [&](const NameFact& it) { return it.name == name && it.caller != name; });
}

} // namespace glassbox::check
