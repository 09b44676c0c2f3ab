#include "probe/instrument/routing.h"

#include <set>

namespace glassbox::probe {

void routeLibraryNames(const Unit& unit, Source& source) {
    static const std::set<std::string> streams{"cin", "cout"};
    static const std::set<std::string> functions{"rand",   "srand", "time",   "exit",
                                                 "printf", "puts",  "putchar"};
    const auto& tokens = source.tokens();
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
        const Token& name = tokens[i];
        const bool stream = streams.contains(name.text);
        if (!stream && !(functions.contains(name.text) && tokens[i + 1].text == "(")) {
            continue;
        }
        std::size_t first = i;
        while (first > 1 && (tokens[first - 1].text == "::" || tokens[first - 1].text == "std")) {
            --first;
        }
        const std::string& before = tokens[first - 1].text;
        const Node node = unit.nodeAt(source.path(), name.span.begin);
        // The text of a macro has no meaning yet, so there the name is taken at its word.
        const bool inMacro = node.is(CXCursor_MacroDefinition) || node.is(CXCursor_MacroExpansion);
        const bool library = node.isExpression() && node.referenced().inSystemHeader();
        if ((inMacro || library) && before != "." && before != "->" && before != "define") {
            source.replace({tokens[first].span.begin, name.span.end},
                           " gb_::" + name.text + (stream ? "()" : ""));
        }
    }
}

} // namespace glassbox::probe
