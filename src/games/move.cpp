#include "games/move.h"

#include "base/bad_input.h"
#include "base/words.h"
#include "games/game.h"
#include "games/program_moves.h"

#include <iomanip>
#include <sstream>

namespace glassbox::games {
namespace {

constexpr std::size_t longestMove = 1000;

bool isSpace(char letter) {
    return std::isspace(static_cast<unsigned char>(letter)) != 0;
}

Move rawMove(const std::string& line) {
    if (line.find_first_of(std::string_view("\n\0", 2)) != std::string::npos) {
        throw BadInput("raw: types one line of text");
    }
    std::ostringstream text;
    text << "raw:";
    if (line.starts_with('"') || std::ranges::any_of(line, isSpace)) {
        text << std::quoted(line);
    } else {
        text << line;
    }
    if (text.view().size() > longestMove) {
        throw BadInput("a move may have at most {} characters", withCommas(longestMove));
    }
    return {text.str(), line};
}

std::string unquoted(std::string_view text) {
    std::string line(text);
    if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) {
        std::istringstream(line) >> std::quoted(line);
    }
    return line;
}

Assignment parseAssignment(const Game& game, const std::string& text) {
    const auto sides = split(text, '=');
    const auto& watches = game.info().watches;
    std::vector<std::string> editable;
    for (std::size_t index = 0; index < watches.size(); ++index) {
        const Watch& watch = watches[index];
        for (trace::Id element = 0; element < watch.size() && !watch.allowed.empty(); ++element) {
            if (sides.size() != 2 || sides[0] != watch.nameOf(element)) {
                continue;
            }
            std::vector<std::string> allowed;
            for (int value : watch.allowed) {
                allowed.push_back(watch.spell(value));
                if (lowered(allowed.back()) == sides[1]) {
                    return {index, element, value};
                }
            }
            throw BadInput("{} can only be {}", sides[0], alternatives(allowed));
        }
        if (!watch.allowed.empty()) {
            editable.push_back(watch.size() == 1
                                   ? watch.nameOf(0)
                                   : watch.nameOf(0) + " to " + watch.nameOf(watch.size() - 1));
        }
    }
    if (editable.empty()) {
        throw BadInput("this game has nothing to set; choose a roll instead, as in roll:1=0");
    }
    throw BadInput("write set:NAME=VALUE, where NAME is {}", alternatives(editable));
}

Move setMove(const Game& game, std::string_view text) {
    Move move;
    std::vector<std::string> parts;
    for (const auto& part : split(text, ',')) {
        const Assignment& it = move.assignments.emplace_back(parseAssignment(game, part));
        const Watch& watch = game.info().watches[it.watch];
        parts.push_back(watch.nameOf(it.element) + "=" + watch.spell(it.value));
    }
    move.text = "set:" + joined(parts, ",");
    return move;
}

/// The length of the move that the text starts with.
std::size_t lengthOfMove(std::string_view text) {
    const bool raw = lowered(text.substr(0, 4)) == "raw:";
    std::size_t end = 0;
    if (raw && text.substr(4).starts_with('"')) {
        for (end = 5; end < text.size() && text[end] != '"'; ++end) {
            end += text[end] == '\\' ? 1 : 0;
        }
        return std::min(end + 1, text.size());
    }
    int depth = 0;
    for (; end < text.size() && end <= longestMove; ++end) {
        depth += text[end] == '(' || text[end] == '[' ? 1 : 0;
        depth -= text[end] == ')' || text[end] == ']' ? 1 : 0;
        if (isSpace(text[end]) &&
            (raw || (depth <= 0 && !trimmed(text.substr(0, end)).ends_with(',') &&
                     !trimmed(text.substr(end)).starts_with(',')))) {
            break;
        }
    }
    return end;
}

} // namespace

std::optional<std::string> wholeNumber(std::string_view word) {
    const bool negative = word.starts_with('-');
    word.remove_prefix(negative || word.starts_with('+') ? 1 : 0);
    if (word.empty() || word.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    word.remove_prefix(std::min(word.find_first_not_of('0'), word.size() - 1));
    return (negative ? "-" : "") + std::string(word);
}

Move parseRoll(std::string_view text) {
    const auto sides = split(text, '=');
    const auto number = integerIn(sides.front());
    const auto raw = integerIn(sides.back());
    if (sides.size() != 2 || !number || !raw || *number < 1 || *raw < 0 || *raw > INT32_MAX) {
        throw BadInput("write roll:N=VALUE, with N from 1 and VALUE from 0 to {}", INT32_MAX);
    }
    return {fmt::format("roll:{}={}", *number, *raw),
            "",
            {},
            ChosenRoll{static_cast<std::size_t>(*number - 1), static_cast<int>(*raw)}};
}

Move parseMove(const Game& game, std::string_view word) {
    if (game.info().takesAnyLine) {
        return parseProgramMove(word);
    }
    if (word.size() > longestMove) {
        throw BadInput("a move may have at most {} characters", withCommas(longestMove));
    }
    std::string text = lowered(word);
    if (text.starts_with("raw:")) {
        return rawMove(unquoted(word.substr(4)));
    }
    if (text.starts_with("set:") || text.starts_with("roll:")) {
        std::erase_if(text, [](char letter) { return isSpace(letter) || letter == '\''; });
        return text[0] == 's' ? setMove(game, text.substr(4)) : parseRoll(text.substr(5));
    }
    if ((text.starts_with('(') && text.ends_with(')')) ||
        (text.starts_with('[') && text.ends_with(']'))) {
        text = text.substr(1, text.size() - 2);
    }
    if (const auto move = game.parse(trimmed(text))) {
        return *move;
    }
    throw BadInput("write {}", game.info().notation);
}

std::vector<Move> parseMoves(const Game& game, std::string_view text, std::size_t firstNumber) {
    std::vector<Move> moves;
    for (text = trimmed(text); !text.empty();) {
        const std::size_t number = firstNumber + moves.size();
        if (number > mostMovesInALine) {
            throw BadInput("One line of play may have at most {}.",
                           counted(mostMovesInALine, "move"));
        }
        const std::size_t length =
            game.info().takesAnyLine ? lengthOfProgramMove(text) : lengthOfMove(text);
        const auto word = text.substr(0, std::max<std::size_t>(1, length));
        try {
            moves.push_back(parseMove(game, word));
        } catch (const BadInput& error) {
            throw BadInput("Move {}, \"{}\", is not a move: {}.", number, word.substr(0, 60),
                           error.what());
        }
        text = trimmed(text.substr(word.size()));
    }
    return moves;
}

Move moveTyping(const Game& game, std::string_view line) {
    if (game.info().takesAnyLine) {
        return moveTypingLine(line);
    }
    const auto move = game.parse(joined(split(line, ' '), ","));
    return move && move->typed == line ? *move : rawMove(std::string(line));
}

} // namespace glassbox::games
