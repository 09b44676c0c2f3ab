#include "check/evidence.h"

#include "base/words.h"
#include "games/rps.h"

#include <bit>
#include <fmt/core.h>

namespace glassbox::check {
namespace {

long long numberIn(const std::string& column) {
    return std::clamp(integerIn(column).value_or(-1), -1LL, 1LL << 31);
}

/// With its line breaks back, and nothing that a terminal would obey.
std::string textIn(std::string column) {
    for (char& letter : column) {
        letter = letter == '\v'                                   ? '\n'
                 : (letter >= 0 && letter < ' ') || letter == 127 ? '?'
                                                                  : letter;
    }
    return column;
}

/// Fewest marks first; among equals, the same whichever process found it.
auto sizeOf(const Finding& finding) {
    const auto position = finding.call->position.value_or(solver::Position{});
    return std::tuple(std::popcount(position.x | position.o), position.x | position.o, ~position.x);
}

std::string typing(const std::string& input) {
    auto lines = split(trimmed(input), '\n');
    std::erase(lines, "");
    return lines.empty() ? "" : " when `" + joined(lines, "`, then `") + "` is typed";
}

/// Such as "`mark(board, 2, 1)`" or "`main` when `p`, then `1` is typed".
std::string occasionOf(const Call& call) {
    std::string text = call.expression.empty() ? call.function : call.expression;
    if (call.position && call.position->size == 4 && call.cell) {
        text += fmt::format("(board, {}, {})", *call.cell % 4 + 1, *call.cell / 4 + 1);
    }
    text = "`" + text + "`" + typing(call.input);
    return text + (call.roll ? fmt::format(", with `rand()` giving {},", *call.roll) : "");
}

} // namespace

std::vector<int> gameLeadingTo(const solver::Position& position) {
    std::array cells{solver::cellsIn(position.x), solver::cellsIn(position.o)};
    // The winner's last mark has to be one without which there is no line.
    const solver::Mark last = other(position.toMove);
    std::ranges::stable_sort(cells[static_cast<int>(last)], {}, [&](int cell) {
        solver::Position before = position;
        before.x &= ~solver::bit(cell);
        before.o &= ~solver::bit(cell);
        return before.lineOf(last) == nullptr;
    });
    std::vector<int> order;
    for (std::size_t i = 0; i / 2 < cells[i % 2].size(); ++i) {
        order.push_back(cells[i % 2][i / 2]);
    }
    return order;
}

Finding Evidence::findingFrom(const std::vector<std::string>& columns) const {
    const auto optional = [&](std::size_t column, long long limit) {
        const auto number = numberIn(columns[column]);
        return number >= 0 && number < limit ? std::optional(static_cast<int>(number))
                                             : std::nullopt;
    };
    Finding finding{columns[1], columns[2] == "wrong"   ? FindingKind::Wrong
                                : columns[2] == "crash" ? FindingKind::Crash
                                                        : FindingKind::Timeout};
    Call call{columns[1],        {}, optional(5, 9), optional(6, 1LL << 31), textIn(columns[7]),
              textIn(columns[8])};
    if (const auto* board = games::asTicTacToe(game_)) {
        const int size = board->encoding().size;
        solver::Position position{
            size, static_cast<solver::Cells>(optional(3, solver::bit(size * size)).value_or(0)),
            static_cast<solver::Cells>(optional(4, solver::bit(size * size)).value_or(0))};
        position.toMove =
            std::popcount(position.x | position.o) % 2 == 0 ? solver::Mark::X : solver::Mark::O;
        call.position = position;
        call.cell = optional(5, size * size);
        finding.moves.emplace();
        for (int cell : gameLeadingTo(position)) {
            finding.moves->push_back(board->moveAt(cell).text);
        }
        if (call.cell) {
            finding.moves->push_back(board->moveAt(*call.cell).text);
        }
    }

    std::string occasion = occasionOf(call);
    if (game_ == GameId::Rps && call.cell) {
        const auto hand = [](int index) { return games::nameOf(games::allHands.at(index)); };
        finding.moves = {lowered(hand(*call.cell / 3))};
        occasion = fmt::format("`{}`, with the player's {} against {},",
                               call.expression.empty() ? "main" : call.expression,
                               hand(*call.cell / 3), hand(*call.cell % 3));
    }
    const std::string what = textIn(columns[10]);
    if (finding.kind == FindingKind::Wrong) {
        finding.expected = textIn(columns[9]);
        finding.actual = what;
    }
    finding.message =
        fmt::format("{} {}{}.", occasion, finding.kind == FindingKind::Wrong ? "is wrong" : what,
                    call.position && call.function != "initBoard" ? " on this board" : "");
    if (numberIn(columns[12]) > 0) {
        finding.file = std::filesystem::path(textIn(columns[11])).filename();
        finding.line = static_cast<unsigned>(numberIn(columns[12]));
    } else if (const FunctionFact* function = outline_.function(finding.function)) {
        finding.file = function->place.file;
        finding.line = function->place.line;
    }
    finding.call = call;
    return finding;
}

std::optional<Finding> Evidence::add(std::string_view record) {
    constexpr std::size_t longestRecord = 10'000;
    constexpr std::size_t mostPatterns = 20;
    const auto columns = split(record.substr(0, longestRecord), '\t');
    const std::string& kind = columns[0];
    done_ += kind == "done" ? 1 : 0;
    if (columns.size() < 3 || outline_.function(columns[1]) == nullptr) {
        return std::nullopt;
    }
    Dossier& dossier = dossiers_[columns[1]];
    if (kind == "failure" && columns.size() == 13) {
        const Finding finding = findingFrom(columns);
        if (!dossier.smallest || sizeOf(finding) < sizeOf(*dossier.smallest)) {
            dossier.smallest = finding;
        }
        return finding;
    }
    if (kind == "tried" && columns.size() == 5) {
        dossier.tried.cases += numberIn(columns[2]);
        dossier.tried.failures += numberIn(columns[3]);
        dossier.cutShort = dossier.cutShort || columns[4] != "all";
    } else if (kind == "pattern" && columns.size() == 5 && dossier.patterns.size() < mostPatterns) {
        const std::string phrase = textIn(columns[2]);
        auto known =
            std::ranges::find(dossier.patterns, phrase, [](const auto& it) { return it.first; });
        Share& share =
            (known != dossier.patterns.end() ? *known
                                             : dossier.patterns.emplace_back(phrase, Share{}))
                .second;
        share.failures += numberIn(columns[3]);
        share.cases += numberIn(columns[4]);
    } else if (kind == "unchecked" || kind == "advice") {
        (kind == "advice" ? dossier.advice : dossier.unchecked) = textIn(columns[2]);
    }
    return std::nullopt;
}

std::string Evidence::patternOf(const Dossier& dossier) const {
    constexpr std::string_view blindTo = "never sees a win in ";
    std::vector<std::string> lines;
    std::vector<std::string> others;
    for (const auto& [phrase, share] : dossier.patterns) {
        if (share.cases > 0 && share.failures == share.cases) {
            phrase.starts_with(blindTo) ? lines.push_back(phrase.substr(blindTo.size()))
                                        : others.push_back(phrase);
        }
    }
    if (!lines.empty()) {
        const bool all =
            lines.size() ==
            solver::linesOf(dossier.smallest->call->position.value_or(solver::Position{}).size)
                .size();
        return all ? "never sees a win" : std::string(blindTo) + alternatives(lines);
    }
    return others.empty() ? "" : others[0];
}

void Evidence::conclude(Result& result, bool complete) const {
    for (Requirement& requirement : result.requirements) {
        const auto found = dossiers_.find(requirement.name);
        if (requirement.by != Requirement::By::Behaviour || found == dossiers_.end()) {
            continue;
        }
        const Dossier& dossier = found->second;
        requirement.reason = dossier.unchecked;
        if (dossier.smallest) {
            Finding finding = *dossier.smallest;
            if (complete && !dossier.cutShort && dossier.tried.cases > 9 &&
                finding.call->position) {
                finding.pattern = patternOf(dossier);
                finding.extent =
                    fmt::format("It fails on {} of {}.", withCommas(dossier.tried.failures),
                                counted(dossier.tried.cases, "position"));
            } else if (complete && !dossier.cutShort && finding.function.starts_with("is")) {
                finding.extent =
                    fmt::format("It fails on {} of the 9 pairs.", dossier.tried.failures);
            }
            finding.message += finding.pattern.empty() ? "" : " It " + finding.pattern + ".";
            result.findings.push_back(std::move(finding));
            requirement.status = Verdict::Fail;
        } else if (complete && dossier.tried.cases > 0) {
            requirement.status = Verdict::Pass;
        }
        if (!dossier.advice.empty()) {
            const Place& place = outline_.function(requirement.name)->place;
            result.findings.push_back({requirement.name, FindingKind::Advice,
                                       "`" + requirement.name + "`: " + dossier.advice, place.file,
                                       place.line});
        }
    }
}

} // namespace glassbox::check
