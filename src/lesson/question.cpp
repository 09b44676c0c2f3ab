#include "lesson/question.h"

#include "trace/sentence.h"

#include <fmt/core.h>
#include <set>

namespace glassbox::lesson {
namespace {

using trace::Action;
using trace::Kind;
using trace::Moment;

constexpr std::size_t mostChoices = 4;
constexpr StepId farthestSubject = 5000;

/// The answer and the first few distinct others, in an order that gives nothing away.
Question withChoices(std::string prompt, StepId subject,
                     const std::vector<std::int64_t>& candidates, auto spell) {
    std::set<std::int64_t> chosen;
    for (std::size_t i = 0; i < candidates.size() && chosen.size() < mostChoices; ++i) {
        chosen.insert(candidates[i]);
    }
    Question question{std::move(prompt), {}, 0, subject};
    for (std::int64_t choice : chosen) {
        question.answer = choice == candidates[0] ? question.choices.size() : question.answer;
        question.choices.push_back(spell(choice));
    }
    return question;
}

std::optional<Question> aboutValue(const games::Game& game, const Moment& moment,
                                   std::string prompt, trace::Value value) {
    const std::int64_t it = value.bits;
    std::vector<std::int64_t> candidates{it};
    if (value.kind == Kind::Bool) {
        candidates.push_back(1 - it);
    } else if (value.kind == Kind::Signed) {
        candidates.insert(candidates.end(), {0, it > 1 ? it - 1 : -it, it + 1, it - 1, it + 2});
    } else if (value.kind == Kind::Char) {
        for (const games::Watch& watch : game.info().watches) {
            candidates.insert(candidates.end(), watch.allowed.begin(), watch.allowed.end());
        }
    }
    if (candidates.size() < 2) {
        return std::nullopt;
    }
    return withChoices(std::move(prompt), moment.step, candidates, [&](std::int64_t bits) {
        return moment.show(trace::Value{bits, value.kind});
    });
}

std::optional<Question> aboutElement(const games::Game& game, const Moment& moment,
                                     trace::CellId cell) {
    for (const games::Watch& watch : game.info().watches) {
        const trace::CellId first = watch.cell(moment);
        const std::int64_t size = watch.size();
        const std::int64_t index = std::int64_t{moment.trace.originalOf(cell)} - first;
        if (first == trace::none || size == 1 || index < 0 || index >= size) {
            continue;
        }
        // The usual slips: the axes swapped, and counting from 1.
        const std::int64_t side = size == 16 ? 4 : 3;
        std::vector<std::int64_t> candidates{index,
                                             index % side * side + index / side,
                                             index + side + 1,
                                             index + 1,
                                             index - 1,
                                             index - side,
                                             index + 2,
                                             index - 2};
        std::erase_if(candidates, [&](std::int64_t it) { return it < 0 || it >= size; });
        return withChoices(
            fmt::format("Which element of `{}` changes next?", watch.name), moment.step, candidates,
            [&](std::int64_t it) { return watch.nameOf(static_cast<trace::Id>(it)); });
    }
    return std::nullopt;
}

std::optional<Question> aboutStep(const games::Game& game, const Moment& moment, Ask ask) {
    const trace::Trace& trace = moment.trace;
    const auto* result =
        trace.find(moment.step, ask == Ask::Return ? Action::Return : Action::Test);
    if (ask == Ask::Return && result != nullptr) {
        return aboutValue(game, moment,
                          fmt::format("What does `{}` return?", trace.functionOf(moment.step)),
                          result->value());
    }
    if (ask == Ask::Condition && result != nullptr) {
        const std::string source = trace::sourceOf(trace, moment.step);
        return source == "true" ? std::nullopt
                                : aboutValue(game, moment,
                                             fmt::format("Is {} true or false?",
                                                         source.empty() ? "the next condition"
                                                                        : "`" + source + "`"),
                                             result->value());
    }
    for (trace::Touch touch : moment.touches()) {
        const auto value = moment.value(touch.cell);
        if (touch.written && value && ask == Ask::Element) {
            return aboutElement(game, moment, touch.cell);
        }
        if (touch.written && value && ask == Ask::Value) {
            return aboutValue(game, moment,
                              fmt::format("What value does `{}` get?", moment.nameOf(touch.cell)),
                              *value);
        }
    }
    return std::nullopt;
}

bool isWorthAsking(const games::Game& game, const trace::Trace& trace, StepId step) {
    const auto kind = trace.step(step).kind;
    return step > 0 && (kind == trace::StepKind::Statement || kind == trace::StepKind::Resume) &&
           std::ranges::count(game.info().helpers, trace.functionOf(step)) == 0;
}

} // namespace

std::optional<Question> askAbout(const games::Game& game, const trace::Trace& trace, StepId from,
                                 Ask ask) {
    const trace::Frame& frame = trace.frame(trace.step(from).frame);
    if (ask == Ask::Return && frame.first == from && trace.returnedBy(trace.step(from).frame)) {
        return aboutStep(game, {trace, frame.last}, ask);
    }
    for (StepId step = from; step <= std::min(trace.lastStep(), from + farthestSubject); ++step) {
        if (!isWorthAsking(game, trace, step)) {
            continue;
        }
        if (auto question = aboutStep(game, {trace, step}, ask)) {
            return question;
        }
    }
    return std::nullopt;
}

std::vector<Question> quizOn(const games::Game& game, const games::Playback& playback,
                             std::size_t move) {
    const games::Segment& segment = playback.segments[move];
    const trace::Trace& trace = playback.trace;
    std::map<StepId, Question> chosen;
    for (Ask ask : {Ask::Element, Ask::Return, move % 2 == 0 ? Ask::Value : Ask::Condition}) {
        std::vector<Question> fitting;
        for (StepId step = segment.first; step <= segment.last && fitting.size() < 5; ++step) {
            // Nobody can predict a roll, or the line that they have just typed.
            const bool fair = isWorthAsking(game, trace, step) &&
                              trace.functionOf(step) != game.info().asker &&
                              !game.secrets({trace, step}).hidesStep(step);
            const bool refusal =
                segment.refused && ask == Ask::Condition && isWorthAsking(game, trace, step);
            if (auto question =
                    fair || refusal ? aboutStep(game, {trace, step}, ask) : std::nullopt) {
                fitting.push_back(*question);
            }
        }
        if (!fitting.empty()) {
            const Question& question = fitting[ask == Ask::Element ? 0 : move / 2 % fitting.size()];
            chosen.emplace(question.subject, question);
        }
    }
    std::vector<Question> questions;
    questions.reserve(chosen.size());
    for (const auto& entry : chosen) {
        questions.push_back(entry.second);
    }
    return questions;
}

} // namespace glassbox::lesson
