#include "trace/endless.h"

#include "base/words.h"
#include "trace/drift.h"
#include "trace/expression.h"
#include "trace/loop_turns.h"
#include "trace/sentence.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace glassbox::trace {
namespace {

using Why = EndlessLoop::Cause;

constexpr std::size_t mostCellsListed = 16;
constexpr StepId stepsOfALongTurn = 1000;

bool holdsSame(const Trace& trace, CellId cell, StepId one, StepId other) {
    const auto first = trace.valueAt(cell, one);
    const auto second = trace.valueAt(cell, other);
    if (first && second && first->kind == Kind::Text && second->kind == Kind::Text) {
        const auto& texts = trace.recording().texts;
        return texts[static_cast<Id>(first->bits)] == texts[static_cast<Id>(second->bits)];
    }
    return first == second;
}

/// The last step up to `at` that changed the cell.
StepId lastChangeOf(const Trace& trace, CellId cell, StepId at) {
    // A cell that every turn writes again has too many writes to go through one by one, so the
    // search now and then jumps back to an earlier step at which the cell had the same value.
    constexpr int writesBetweenLeaps = 20;
    constexpr StepId shortestLeap = 250;
    const StepId born = trace.ownerOf(cell).born;
    for (int writes = 1;; ++writes) {
        const StepId writer = trace.lastWriterOf(cell, at);
        if (writer == none || writer <= born) {
            return born;
        }
        if (!holdsSame(trace, cell, writer - 1, writer)) {
            return writer;
        }
        at = writer - 1;
        for (StepId leap = (at - born) / 2;
             writes % writesBetweenLeaps == 0 && leap >= shortestLeap; leap /= 2) {
            if (holdsSame(trace, cell, at - leap, at)) {
                at -= leap;
                break;
            }
        }
    }
}

/// The words in a piece of code, apart from those in quotes.
std::set<std::string> namesIn(const std::string& code) {
    std::set<std::string> names;
    std::string word;
    bool inQuotes = false;
    for (const char letter : code + " ") {
        inQuotes = inQuotes != (letter == '"');
        if (!inQuotes && isWordLetter(letter)) {
            word += letter;
        } else if (!word.empty()) {
            names.insert(std::exchange(word, ""));
        }
    }
    return names;
}

/// Looks at the whole turns between the first of the tests and the last.
class LoopAnalysis {
public:
    LoopAnalysis(const Trace& trace, LoopTurns turns)
        : trace_(trace), turns_(std::move(turns)), first_(turns_.tests.front()),
          end_(turns_.tests.back()), condition_(sourceOf(trace, end_)) {
        loop_.test = end_;
    }

    EndlessLoop findings() {
        if (turns_.tests.size() < 3) { // Its turns are too long to compare.
            end_ = trace_.lastStep();
            first_ = end_ - std::min(end_ / 2, stepsOfALongTurn);
            findChanges();
            listOtherChanges();
            return loop_;
        }
        findChanges();
        findTestedCells();
        listOtherChanges();
        // If the operands change and no tested cell does, they depend on memory that is not
        // recorded.
        const bool seesAll = (operandsStay_ || !loop_.changing.empty()) && !usesHiddenState();
        loop_.repeats =
            seesAll && !anyStep([&](StepId id) { return takesChance(id); }) && comesBack();
        loop_.isCertain = loop_.repeats || (seesAll && !changesReachATest());
        if (loop_.changing.empty() && answersStay_ && operandsStay_) {
            loop_.cause = readsFailedInput() ? Why::InputFailed : Why::Stuck;
            return loop_;
        }
        loop_.cause = loop_.repeats ? Why::Circles : Why::Unknown;
        findDrift(trace_, std::span(turns_.tests).first(turns_.tests.size() - 1), loop_);
        if (loop_.cause == Why::Unsigned && !anyStep([&](StepId id) { return branches(id); })) {
            loop_.isCertain = true;
        }
        return loop_;
    }

private:
    bool anyStep(auto holds) const {
        for (StepId id = first_; id < end_; ++id) {
            if (holds(id)) {
                return true;
            }
        }
        return false;
    }

    /// Like `anyStep`, but tries only the first step at each site.
    bool anySite(auto holds) const {
        std::set<Id> seen;
        return anyStep(
            [&](StepId id) { return seen.insert(trace_.step(id).site).second && holds(id); });
    }

    bool branches(StepId id) const {
        const SiteKind kind = trace_.siteOf(id).kind;
        return kind == SiteKind::Branch || kind == SiteKind::Switch;
    }

    bool isUnconditional() const {
        return condition_ == "true" || condition_ == "1" || condition_ == "for";
    }

    /// Whether the cell existed before these turns, and so is not made anew in each.
    bool lasts(CellId cell) const { return trace_.ownerOf(cell).born < first_; }

    void findChanges() {
        for (StepId id = first_; id < end_; ++id) {
            for (const Event& event : trace_.eventsOf(id)) {
                if ((event.action == Action::Write || event.action == Action::Erase) &&
                    lasts(event.cell) && !changed_.contains(event.cell) &&
                    !holdsSame(trace_, event.cell, id - 1, id)) {
                    changed_.insert(event.cell);
                }
            }
        }
    }

    /// Whether a step of the loop's own frame is part of what could end the loop.
    bool decides(StepId id) const {
        return isUnconditional() ? branches(id) : trace_.step(id).site == turns_.site;
    }

    /// Only the start of a long string is recorded, so the rest may still change.
    bool mayBeCutShort(CellId cell) const {
        constexpr std::size_t surelyWhole = 250;
        const auto value = trace_.valueAt(cell, end_);
        return value && value->kind == Kind::Text &&
               trace_.recording().texts[static_cast<Id>(value->bits)].size() > surelyWhole;
    }

    void noteTested(CellId cell) {
        const auto listed = [&] { return loop_.stuck.size() + loop_.changing.size(); };
        if (!lasts(cell) || trace_.storageOf(trace_.ownerOf(cell)) == Storage::Constant ||
            !tested_.insert(cell).second) {
            return;
        }
        if (mayBeCutShort(cell) && !changed_.contains(cell)) {
            operandsStay_ = false;
        } else if (changed_.contains(cell) &&
                   (loop_.changing.empty() || listed() < mostCellsListed)) {
            loop_.changing.push_back(cell);
        } else if (!changed_.contains(cell) && listed() < mostCellsListed) {
            loop_.stuck.push_back({cell, lastChangeOf(trace_, cell, end_)});
        }
    }

    /// A container that is only used through a method, as in `!queue.empty()`, may have no Read
    /// event.
    void noteContainersIn(StepId id) {
        for (const std::string& name : namesIn(sourceOf(trace_, id))) {
            const Place place = placeNamed({trace_, id}, turns_.frame, name);
            const Kind kind = place.exists() ? trace_.type(place.type).kind : Kind::Opaque;
            const bool isAsked = sourceOf(trace_, id).find(name + ".") != std::string::npos;
            if (isAsked && (kind == Kind::Container || kind == Kind::Text)) {
                noteTested(place.cell);
            }
        }
    }

    void findTestedCells() {
        std::map<Id, std::int64_t> answers; // By site.
        std::map<std::pair<Id, Id>, Value> operands;
        bool deciding = false;
        for (StepId id = first_; id < end_; ++id) {
            const bool isOwn = trace_.step(id).frame == turns_.frame;
            deciding = isOwn ? decides(id) : deciding;
            for (const Event& event : deciding ? trace_.eventsOf(id) : std::span<const Event>()) {
                if (event.action == Action::Read || event.action == Action::ReadLetter) {
                    noteTested(event.cell);
                } else if (event.action == Action::Operand && isOwn && event.kind != Kind::Text) {
                    const auto known = operands.emplace(std::pair(trace_.step(id).site, event.cell),
                                                        event.value());
                    operandsStay_ = operandsStay_ && known.first->second == event.value();
                } else if (event.action == Action::Test && isOwn) {
                    const auto [answer, isNew] = answers.emplace(trace_.step(id).site, event.bits);
                    answersStay_ = answersStay_ && answer->second == event.bits;
                    loop_.decision = answers.size() == 1 ? id : none;
                    if (isNew) {
                        noteContainersIn(id);
                    }
                }
            }
        }
    }

    void listOtherChanges() {
        for (const CellId cell : changed_) {
            if (!tested_.contains(cell) && loop_.alsoChanging.size() < mostCellsListed) {
                loop_.alsoChanging.push_back(cell);
            }
        }
    }

    bool takesChance(StepId id) const {
        return trace_.find(id, Action::Roll) != nullptr ||
               trace_.find(id, Action::Typed) != nullptr;
    }

    /// Whether the turns use a clock, a volatile variable, whose reads are not recorded, or an
    /// object whose inside is not, such as a generator of random numbers.
    bool usesHiddenState() const {
        return anySite([&](StepId id) {
            return std::ranges::any_of(namesIn(sourceOf(trace_, id)), [&](const std::string& name) {
                const Place place = placeNamed({trace_, id}, trace_.step(id).frame, name);
                if (!place.exists()) {
                    return name == "clock" || name == "now";
                }
                const Type& type = trace_.type(place.type);
                const std::string& declared =
                    trace_.variableOf(trace_.ownerOf(place.cell)).typeName;
                return declared.find("volatile") != std::string::npos ||
                       (type.kind == Kind::Opaque && type.name.find("stream") == std::string::npos);
            });
        });
    }

    /// Whether memory is the same at the last test as at every so many tests before it.
    bool comesBack() const {
        const auto& tests = turns_.tests;
        const auto isAsAtEnd = [&](std::size_t turnsBack) {
            return std::ranges::all_of(changed_, [&](CellId cell) {
                return holdsSame(trace_, cell, tests[tests.size() - 1 - turnsBack] - 1, end_ - 1);
            });
        };
        std::size_t period = 1;
        while (2 * period < tests.size() && !isAsAtEnd(period)) {
            ++period;
        }
        // The position in a file is not recorded, so a single repeat could be a coincidence.
        bool repeats = 2 * period < tests.size();
        for (std::size_t back = period; repeats && back < tests.size(); back += period) {
            repeats = isAsAtEnd(back);
        }
        return repeats;
    }

    /// Follows the changing cells through the statements that use them. If they affect no test,
    /// each turn must take the same path as the last, however much a sum or a count grows.
    bool changesReachATest() const {
        std::set<CellId> affected = changed_;
        std::map<Id, bool> statements; // By frame: whether the running one has used such a cell.
        for (StepId id = first_; id < end_; ++id) {
            const Step& step = trace_.step(id);
            bool& uses = statements[step.frame];
            uses = takesChance(id) || (step.kind != StepKind::Statement &&
                                       (uses || statements[trace_.step(id - 1).frame]));
            for (const Event& event : trace_.eventsOf(id)) {
                const bool reads =
                    event.action == Action::Read || event.action == Action::ReadLetter;
                uses = uses || (reads && affected.contains(event.cell));
                if (event.action == Action::Write) {
                    uses = uses || affected.contains(event.cell);
                    if (uses) {
                        affected.insert(event.cell);
                    }
                }
            }
            // A test that calls the library may depend on anything.
            if (trace_.find(id, Action::Test) != nullptr && (uses || trace_.siteOf(id).opaque)) {
                return true;
            }
        }
        return !loop_.changing.empty() || (loop_.decision == none && !isUnconditional());
    }

    bool readsFailedInput() const {
        return trace_.inputAt(end_).failed &&
               anySite([&](StepId id) { return namesIn(sourceOf(trace_, id)).contains("cin"); });
    }

    const Trace& trace_;
    LoopTurns turns_;
    StepId first_;
    StepId end_;
    std::string condition_;
    std::set<CellId> changed_;
    std::set<CellId> tested_;
    bool answersStay_ = true;
    bool operandsStay_ = true;
    EndlessLoop loop_;
};

} // namespace

std::optional<EndlessLoop> endlessLoopIn(const Trace& trace) {
    auto turns = trace.recording().ending == Ending::TooLong ? lastTurnsIn(trace) : std::nullopt;
    return turns ? std::optional(LoopAnalysis(trace, std::move(*turns)).findings()) : std::nullopt;
}

} // namespace glassbox::trace
