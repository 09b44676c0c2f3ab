#include "check/result.h"

#include "base/words.h"

#include <fmt/core.h>
#include <set>

namespace glassbox::check {

std::string_view nameOf(Verdict verdict) {
    constexpr std::array names{"pass", "fail", "error", "unchecked"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string_view nameOf(FindingKind kind) {
    constexpr std::array names{"wrong", "crash", "timeout", "compile", "rule", "advice"};
    return names.at(static_cast<std::size_t>(kind));
}

Requirement& Result::requirement(std::string_view name) {
    return requirements.at(std::ranges::find(requirements, name, &Requirement::name) -
                           requirements.begin());
}

std::string Result::summary() const {
    const std::string notes = submission.notes.empty() ? "" : " " + joined(submission.notes, " ");
    if (!submission.withheld.empty()) {
        return "not marked. " + submission.withheld + notes;
    }
    constexpr std::array behaviours{"behaviour correct", "behaviour wrong", "does not build",
                                    "behaviour not checked"};
    const auto count = [&](FindingKind kind) {
        return std::ranges::count(findings, kind, &Finding::kind);
    };
    const auto unchecked = std::ranges::count_if(requirements, [](const Requirement& it) {
        return it.by != Requirement::By::Marker && it.status == Verdict::Unchecked;
    });
    std::string text = behaviours.at(static_cast<std::size_t>(verdict));
    if (const auto rules = count(FindingKind::Rule); rules > 0) {
        text += ", " + counted(rules, "rule") + " broken";
    }
    if (unchecked > 0 && verdict != Verdict::Error) {
        text += fmt::format(", {} not checked", unchecked);
    }
    if (const auto advice = count(FindingKind::Advice); advice > 0) {
        text += ", " + counted(advice, "piece") + " of advice";
    }
    return notes.empty() ? text : text + "." + notes;
}

std::string Result::commandFor(const Finding& finding) const {
    std::string command = fmt::format("glassbox --game {}", games::nameOf(game));
    for (const auto& source : submission.sources) {
        command += " --code=" + shellWord(source.string());
    }
    return command + fmt::format(" --finding {}", &finding - findings.data() + 1);
}

std::vector<std::pair<std::string, int>> commonFaults(const std::vector<Result>& results) {
    std::map<std::string, int> counts;
    for (const Result& result : results) {
        std::set<std::string> faults;
        for (const Finding& it : result.findings) {
            if (it.kind == FindingKind::Compile) {
                faults.insert("does not build");
            } else if (it.isFault()) {
                const char* how = it.kind == FindingKind::Wrong   ? "gives a wrong result"
                                  : it.kind == FindingKind::Crash ? "crashes"
                                                                  : "does not finish";
                faults.insert("`" + it.function + "` " + (it.pattern.empty() ? how : it.pattern));
            }
        }
        for (const Requirement& it : result.requirements) {
            if (it.by == Requirement::By::Rule && it.status == Verdict::Fail &&
                it.name != "builds") {
                faults.insert("breaks the rule: " + it.about);
            }
        }
        for (const auto& fault : faults) {
            ++counts[fault];
        }
    }
    std::vector<std::pair<std::string, int>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& it) { return it.second; });
    return ranked;
}

std::optional<games::Picture> pictureOf(GameId game, const Finding& finding) {
    if (!finding.call || !finding.call->position) {
        return std::nullopt;
    }
    const solver::Position& position = *finding.call->position;
    games::Picture picture = games::asTicTacToe(game)->pictureOf(position);
    const solver::Line* line = position.lineOf(other(position.toMove));
    if (finding.call->cell) {
        picture.marked.push_back(*finding.call->cell);
    } else if (line != nullptr) {
        const auto cells = solver::cellsIn(line->cells);
        picture.marked.assign(cells.begin(), cells.end());
    }
    return picture;
}

} // namespace glassbox::check
