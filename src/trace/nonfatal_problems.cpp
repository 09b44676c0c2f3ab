#include "trace/nonfatal_problems.h"

#include "base/words.h"
#include "trace/wording.h"

#include <algorithm>
#include <fmt/core.h>
#include <map>

namespace glassbox::trace {
namespace {

constexpr Id mostCellsSearched = 64;

std::string_view useOfGarbage(const Moment& moment, CellId cell) {
    const Trace& trace = moment.trace;
    const Site& site = trace.siteOf(moment.step);
    const std::string code = textOf(trace.listing(), site.file, site.text);
    const auto has = [&](std::string_view sign) { return code.find(sign) != std::string::npos; };
    if (trace.lastWriterOf(cell, moment.step) == moment.step &&
        trace.holdsGarbage(cell, moment.step)) {
        return has("*") && !has("+")    ? "multiplies"
               : has("+")               ? "adds to"
               : has("-=") || has("--") ? "takes from"
                                        : "uses";
    }
    if (moment.step < trace.lastStep() && trace.step(moment.step + 1).kind == StepKind::Enter) {
        return "passes on";
    }
    return site.kind == SiteKind::Branch || site.kind == SiteKind::Loop ||
                   site.kind == SiteKind::Switch
               ? "tests"
           : site.kind == SiteKind::Return         ? "returns"
           : !trace.printedBy(moment.step).empty() ? "prints"
                                                   : "uses";
}

/// The first step has none before it, and stands for that itself.
StepId stepBefore(const Moment& moment) {
    return moment.step == 0 ? 0 : moment.step - 1;
}

bool pointsInto(const Trace& trace, CellId cell, const Object& block, StepId step) {
    const Place place = targetOf(trace, trace.valueAt(cell, step), step).place;
    return place.exists() && &trace.ownerOf(place.cell) == &block;
}

/// A pointer to the block that the step overwrites, or that goes out of scope there. Or none.
CellId lastPointerTo(const Moment& moment, const Object& block) {
    const Trace& trace = moment.trace;
    const StepId before = stepBefore(moment);
    std::vector<CellId> cells;
    for (const Touch touch : moment.touches()) {
        if (touch.written) {
            cells.push_back(touch.cell);
        }
    }
    for (Id id = trace.step(before).newestObject; id != none && cells.size() < mostCellsSearched;
         id = trace.object(id).below) {
        const Object& it = trace.object(id);
        for (Id i = 0; it.died <= moment.step + 1 && !it.alias &&
                       i < std::min(trace.type(it.type).cells, mostCellsSearched);
             ++i) {
            cells.push_back(it.firstCell + i);
        }
    }
    for (const Id freed : trace.blocksEndedIn(moment.step)) {
        const Object& it = trace.object(freed);
        for (Id i = 0; it.died != none && cells.size() < 4 * mostCellsSearched &&
                       i < trace.type(it.type).cells;
             ++i) {
            cells.push_back(it.firstCell + i);
        }
    }
    const auto found = std::ranges::find_if(
        cells, [&](CellId cell) { return pointsInto(trace, cell, block, before); });
    return found == cells.end() ? none : *found;
}

/// A function has just ended that made the block and pointed a parameter at it, as `head = node`
/// does where `head` lacks its `&`. This is that parameter, or null.
const Object* copiedPointerTo(const Moment& moment, const Object& block) {
    const Trace& trace = moment.trace;
    const StepId before = stepBefore(moment);
    const Id frame = trace.step(before).frame;
    if (trace.frame(frame).last != before || block.born < trace.frame(frame).first ||
        trace.find(before, Action::Return) != nullptr) {
        return nullptr;
    }
    for (Id id = trace.step(before).newestObject; id != none && trace.object(id).frame == frame;
         id = trace.object(id).below) {
        const Object& it = trace.object(id);
        if (trace.storageOf(it) == Storage::Copy && trace.type(it.type).kind == Kind::Pointer &&
            pointsInto(trace, it.firstCell, block, before)) {
            return &it;
        }
    }
    return nullptr;
}

/// With its function's name, if that function has just ended.
std::string nameOfLastPointer(const Moment& moment, CellId pointer) {
    const Trace& trace = moment.trace;
    const Moment before{trace, stepBefore(moment), moment.secrets};
    const std::string name = before.nameOf(pointer);
    if (name.starts_with('#')) {
        return placeInWords(before, placeOfCell(trace, pointer));
    }
    const Id frame = trace.ownerOf(pointer).frame;
    const bool hasEnded = frame != none && trace.frame(frame).last < moment.step;
    return fmt::format("{}`{}`", hasEnded ? "`" + trace.nameOfFrame(frame) + "`'s " : "", name);
}

} // namespace

std::optional<Cause> causeOfNoValue(const Moment& moment, CellId cell) {
    const Trace& trace = moment.trace;
    const Object& owner = trace.ownerOf(trace.originalOf(cell));
    const Storage storage = trace.storageOf(owner);
    const StepId erased = moment.step == 0 ? none : trace.lastWriterOf(cell, moment.step - 1);
    if (erased != none) {
        return Cause{erased, "the step that left it with no value"};
    }
    return Cause{owner.born, isBlock(storage)
                                 ? fmt::format("the {} that gave it no value", makerOf(storage))
                             : hasName(storage) ? "the declaration with no value"
                                                : "the step that made it"};
}

Explanation explainNoValue(const Moment& moment, CellId cell) {
    const std::string name = "`" + moment.nameOf(cell) + "`";
    const std::string statement = statementOf(moment.trace, moment.step);
    return {fmt::format("{} has no value yet, so {} {} garbage.", name,
                        statement == name ? "this line" : statement, useOfGarbage(moment, cell)),
            causeOfNoValue(moment, cell),
            {placeOfCell(moment.trace, cell)}};
}

Explanation explainOverflow(const Moment& moment, const Overflow& it) {
    const unsigned bits = std::clamp<unsigned>(it.bits, 8, 64);
    const std::string statement = capitalised(statementOf(moment.trace, moment.step));
    Explanation explanation;
    if (it.symbol == '<') {
        explanation.sentence =
            fmt::format("{} overflows: it shifts by {}, but the number has only {} bits.",
                        statement, it.right, bits);
    } else {
        const auto highest = static_cast<std::int64_t>(~std::uint64_t{0} >> (65 - bits));
        const bool isLow = it.symbol == '*' ? (it.left < 0) != (it.right < 0)
                                            : it.left < 0 && (it.symbol == '+' || it.symbol == '-');
        explanation.sentence =
            fmt::format("{} overflows: {} is {} {}, {}.", statement,
                        it.symbol == 'n' ? fmt::format("-({})", it.left)
                                         : fmt::format("{} {} {}", it.left, it.symbol, it.right),
                        isLow ? "less than the lowest" : "more than the largest",
                        bits == 32 ? "`int`" : "`long long`", isLow ? -highest - 1 : highest);
    }
    for (const Touch touch : moment.touches()) {
        if (touch.written) {
            explanation.places = {placeOfCell(moment.trace, touch.cell)};
        }
    }
    return explanation;
}

bool inputFailsIn(const Trace& trace, StepId step) {
    return trace.siteOf(step).reads != StreamRead::None && step > 0 && trace.inputAt(step).failed &&
           !trace.inputAt(step - 1).failed;
}

Explanation explainFailedInput(const Moment& moment) {
    constexpr std::size_t longestWord = 30;
    const Trace& trace = moment.trace;
    const InputBuffer input = trace.inputAt(moment.step);
    const std::string_view rest = trimmed(input.unread);
    const std::string statement = capitalised(statementOf(trace, moment.step));
    if (input.ended) {
        return {statement + " fails, because there is no more input."};
    }
    const std::string why =
        rest.empty() ? "what was typed is no number that fits"
                     : "`" + quoted(rest.substr(0, std::min(rest.find(' '), longestWord))) +
                           "` is not the kind of number that it needs";
    Explanation explanation{
        fmt::format("{} fails, because {}, and `cin` will read nothing more until `cin.clear()`.",
                    statement, why)};
    const auto later = std::ranges::upper_bound(trace.inputs(), moment.step);
    if (later != trace.inputs().begin() && *(later - 1) != moment.step) {
        explanation.cause = Cause{*(later - 1), "the step where that was typed"};
    }
    return explanation;
}

std::vector<std::vector<const Object*>> leaksIn(const Trace& trace, StepId step) {
    std::vector<std::vector<const Object*>> groups;
    std::map<Id, std::size_t> byVariable;
    for (const Id id : trace.blocksEndedIn(step)) {
        if (const Object& block = trace.object(id); block.died == none) {
            const std::size_t group =
                byVariable.try_emplace(block.variable, groups.size()).first->second;
            groups.resize(std::max(groups.size(), group + 1));
            groups[group].push_back(&block);
        }
    }
    return groups;
}

Explanation explainLeak(const Moment& moment, const std::vector<const Object*>& blocks) {
    constexpr std::size_t mostBlocksMarked = 16;
    const Trace& trace = moment.trace;
    // The sentence names the block that leads to the others, which is usually the oldest or the
    // newest.
    const Object* first = blocks.front();
    CellId pointer = lastPointerTo(moment, *first);
    if (const CellId other = pointer == none ? lastPointerTo(moment, *blocks.back()) : none;
        other != none) {
        first = blocks.back();
        pointer = other;
    }
    const Variable& made = trace.variableOf(*first);
    const std::string lost =
        moment.titleOf(*first) +
        (blocks.size() > 1 ? fmt::format(" and {} more", blocks.size() - 1) : "");
    const bool isOverwritten =
        pointer != none && trace.lastWriterOf(pointer, moment.step) == moment.step;
    const std::string how = pointer == none ? "Nothing points any more"
                                            : fmt::format("{} {}was the last pointer",
                                                          nameOfLastPointer(moment, pointer),
                                                          isOverwritten ? "" : "goes away, and ");
    const Object* copy = copiedPointerTo(moment, *first);
    Explanation explanation{
        copy != nullptr
            ? fmt::format(
                  "`{}` changed only `{}`, a copy of its caller's pointer, so {} is lost: a "
                  "leak. Pass the pointer by reference, or return it.",
                  trace.nameOfFrame(copy->frame), trace.variableOf(*copy).name,
                  moment.titleOf(*first))
            : fmt::format("{} to {}, which can now never be {}: a leak.", how, lost,
                          made.storage == Storage::Malloc ? "freed" : "deleted"),
        Cause{first->born, made.storage == Storage::Smart
                               ? "the step that made it"
                               : fmt::format("the {} that made it", makerOf(made.storage))}};
    for (std::size_t i = 0; i < std::min(blocks.size(), mostBlocksMarked); ++i) {
        explanation.places.push_back(blocks[i]->place());
    }
    return explanation;
}

} // namespace glassbox::trace
