#include "check/reference/reference_judge.h"

#include "base/words.h"
#include "check/reference/calling.h"
#include "check/reference/run_verdict.h"
#include "toolchain/diagnostics.h"

#include <fmt/core.h>

namespace glassbox::check {
namespace {

/// A run that has to be stopped is slow, so a test gives up after a few.
constexpr std::size_t mostRunsStopped = 3;

/// Goes through answers in order, until the student's code fails on one.
class FailureSearch {
public:
    FailureSearch(const TestKey& key, const Tools& tools) : key_(key), tools_(tools) {}

    std::optional<std::size_t> firstIn(std::span<const Answer> answers,
                                       const TestedProgram& student,
                                       const std::function<void(double)>& tell = {}) {
        // Most faults show early, and starting the program costs as much as a hundred runs.
        constexpr std::size_t firstBatch = 16;
        constexpr std::size_t largestBatch = 2000;
        std::size_t batch = firstBatch;
        for (done = 0; done < answers.size(); batch = std::min(batch * firstBatch, largestBatch)) {
            const auto next = answers.subspan(done, std::min(batch, answers.size() - done));
            for (const trace::Outcome& outcome : student.runEach(next, tools_)) {
                if (fails(answers[done], outcome, student)) {
                    return done;
                }
                if (++done; undecided.size() >= mostRunsStopped) {
                    return std::nullopt;
                }
            }
            if (tell) {
                tell(static_cast<double>(done) / static_cast<double>(answers.size()));
            }
        }
        return std::nullopt;
    }

    std::size_t done = 0;
    std::vector<Answer> undecided;
    std::optional<Answer> advisedOn;
    bool lastWasEndless = false;

private:
    /// A doubtful outcome is run again in a process of its own, and only that run can fail a
    /// student.
    bool fails(const Answer& answer, const trace::Outcome& outcome, const TestedProgram& student) {
        if (outcome.ending == trace::Ending::Finished && !outcome.isSuspect &&
            !key_.comparer.firstDifference(answer.output, outcome.output)) {
            return false;
        }
        const RunVerdict verdict = verdictOn(student.record(answer, tools_), key_, answer);
        if (verdict.isUndecided) {
            undecided.push_back(answer);
        } else if (verdict.finding && !verdict.fails() && !advisedOn) {
            advisedOn = answer;
        }
        lastWasEndless = verdict.fails() && verdict.finding->kind == FindingKind::Timeout;
        return verdict.fails();
    }

    const TestKey& key_;
    const Tools& tools_;
};

/// Keeps only the inputs on which the reference has no problem, and fills in its outputs.
void keepAnswerable(std::vector<Picks>& inputs, std::vector<Answer>& answers,
                    const TestedProgram& reference, const Tools& tools) {
    const auto outcomes = reference.runEach(answers, tools);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        if (outcomes[i].ending == trace::Ending::Finished && !outcomes[i].isSuspect) {
            inputs[kept] = inputs[i];
            answers[kept] = answers[i];
            answers[kept++].output = outcomes[i].output;
        }
    }
    inputs.resize(kept);
    answers.resize(kept);
}

/// A smaller input that fails too, if one is found.
Answer shrunk(const TestKey& key, std::size_t failing, TestedProgram student, const Tools& tools) {
    constexpr int effortInAll = 100;
    constexpr int effortOfBuilding = 20;
    constexpr int effortOfEndlessRun = 15;
    const InputSpace space(key.test);
    TestedProgram reference = *key.reference;
    Picks picks = key.plan.inputs[failing];
    Answer best = key.answers[failing];
    const std::string ending = best.call.substr(space.spelled(picks).call.size());
    for (int effort = 0; effort < effortInAll; ++effort) {
        std::vector<Picks> inputs = space.smallerThan(picks);
        inputs.resize(best.call.empty() ? inputs.size()
                                        : std::min(inputs.size(), mostShapesOfCall));
        std::vector<Answer> answers;
        for (const Picks& it : inputs) {
            answers.push_back(space.spelled(it));
            answers.back().call += ending;
        }
        if (answers.empty()) {
            break;
        }
        for (TestedProgram* tested : {&reference, &student}) {
            if (!std::ranges::all_of(answers,
                                     [&](const Answer& it) { return tested->canRun(it); })) {
                *tested = TestedProgram(tested->program(), answers, tools);
                effort += effortOfBuilding / 2;
            }
        }
        if (reference.error() || student.error()) {
            break;
        }
        keepAnswerable(inputs, answers, reference, tools);
        FailureSearch search(key, tools);
        const auto smaller = search.firstIn(answers, student);
        if (!smaller) {
            break;
        }
        effort += search.lastWasEndless || !search.undecided.empty() ? effortOfEndlessRun : 0;
        picks = inputs[*smaller];
        best = answers[*smaller];
    }
    return best;
}

std::optional<Finding> findingOn(const Answer& answer, const TestKey& key,
                                 const TestedProgram& student, const Tools& tools) {
    auto shown = student.show(answer, tools);
    return shown ? verdictOn(shown->trace, key, answer, std::move(shown->replay)).finding
                 : std::nullopt;
}

std::string triedInWords(const TestKey& key, std::size_t done, bool nextFailed) {
    if (nextFailed) {
        return done == 0 ? "1 input, which failed"
                         : counted(done + 1, "input") + ", and the last one failed";
    }
    return done == key.answers.size()
               ? key.plan.description
               : withCommas(done) + " of " + counted(key.answers.size(), "input");
}

/// A pass must not seem to vouch for output that nobody looked at.
std::string limitOf(const Test& test) {
    return !test.match.empty()                   ? " (only a part of the output is compared)"
           : test.compare == Comparison::Numbers ? " (only the numbers in the output are compared)"
                                                 : "";
}

void runTest(Examination& examination, const TestKey& key, const TestedProgram& student,
             const std::function<void(double)>& tell) {
    const Tools& tools = examination.tools;
    Requirement& requirement = examination.result.requirement(key.test.name);
    FailureSearch search(key, tools);
    const auto failing = search.firstIn(key.answers, student, tell);
    requirement.tried = triedInWords(key, search.done, failing.has_value()) + limitOf(key.test);
    if (failing) {
        const bool isShortest = *failing < key.plan.shortest && search.undecided.empty();
        const Answer answer = isShortest || key.reference == nullptr
                                  ? key.answers[*failing]
                                  : shrunk(key, *failing, student, tools);
        if (auto finding = findingOn(answer, key, student, tools); finding && finding->isFault()) {
            finding->isShortest = isShortest && key.answers.size() > 1;
            return examination.report(std::move(*finding));
        }
        requirement.reason = fmt::format("It failed on {}, but not when that was run by itself.",
                                         inputInWords(answer));
    } else if (!search.undecided.empty()) {
        requirement.reason = fmt::format(
            "On {} it was stopped after {} steps, with nothing wrong so far. It may only be slow.",
            inputInWords(search.undecided[0]), withCommas(trace::Script().mostSteps));
    } else {
        requirement.status = Verdict::Pass;
    }
    if (search.advisedOn) {
        if (auto advice = findingOn(*search.advisedOn, key, student, tools)) {
            examination.report(std::move(*advice));
        }
    }
}

void addToTranscript(Result& result, const TestKey& key, const TestedProgram& student,
                     const Tools& tools) {
    constexpr std::size_t mostBytes = 4000;
    const Answer& answer = key.answers[key.answers.size() / 2];
    if (answer.call.empty() && !result.transcript.empty()) {
        return;
    }
    if (const auto trace = student.record(answer, tools)) {
        const std::string text = answer.call.empty()
                                     ? trace->recording().console
                                     : answer.call + "\n" + outputOf(trace->recording());
        result.transcript += (result.transcript.empty() ? "" : "\n") + text.substr(0, mostBytes);
    }
}

/// Builds the student's code for each test. What only some tests need may be missing.
class StudentBuilds {
public:
    explicit StudentBuilds(Examination& examination) : examination_(examination) {
        for (const TestKey& key : examination.key.tests()) {
            if (!key.answers[0].call.empty()) {
                calls_.insert(calls_.end(), key.answers.begin(), key.answers.end());
                ++testsOfCalls_;
            }
        }
    }

    /// Throws BuildFailure if no test at all could be run.
    TestedProgram of(const TestKey& key) {
        if (key.answers[0].call.empty()) {
            TestedProgram whole(examination_.replay(), examination_.program());
            if (whole.error() && (calls_.empty() || !lacksDefinition(*whole.error()))) {
                throw BuildFailure{findingOf(*whole.error())};
            }
            return whole;
        }
        if (!all_) {
            all_.emplace(examination_.replay(), calls_, examination_.tools);
        }
        TestedProgram one =
            all_->error() && testsOfCalls_ > 1
                ? TestedProgram(examination_.replay(), key.answers, examination_.tools)
                : *all_;
        if (one.error()) {
            requireOwnCodeCompiles();
        }
        return one;
    }

private:
    /// An error of the student's own may show only in the stand-in, as a missing last `}` does.
    void requireOwnCodeCompiles() {
        const auto& files = examination_.result.submission.files;
        const auto& error = examination_.program().error;
        if (error && !lacksDefinition(*error) &&
            !std::ranges::all_of(files, [](const auto& it) { return isHeader(it.first); })) {
            throw BuildFailure{findingOf(*error)};
        }
    }

    Examination& examination_;
    std::vector<Answer> calls_;
    std::size_t testsOfCalls_ = 0;
    std::optional<TestedProgram> all_;
};

} // namespace

void compareWithReference(Examination& examination) {
    Result& result = examination.result;
    StudentBuilds builds(examination);
    const auto& keys = examination.key.tests();
    std::vector<Requirement*> lackingProgram;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const TestedProgram student = builds.of(keys[i]);
        const std::string& call = keys[i].answers.back().call;
        if (const auto& error = student.error()) {
            Requirement& requirement = result.requirement(keys[i].test.name);
            requirement.isMissing = !student.isHeldBackByStandIn();
            if (call.empty()) {
                lackingProgram.push_back(&requirement);
                continue;
            }
            const std::string how = requirement.isMissing
                                        ? "It cannot be called as " + inBackquotes(call)
                                        : "Glassbox could not make all of the calls";
            requirement.reason = how + ". " + error->message;
            continue;
        }
        try {
            runTest(examination, keys[i], student, [&](double share) {
                examination.tellProgress((static_cast<double>(i) + share) /
                                         static_cast<double>(keys.size()));
            });
        } catch (const MatchTooHard& error) {
            result.requirement(keys[i].test.name).reason = error.what();
        }
        addToTranscript(result, keys[i], student, examination.tools);
        if (call.empty()) {
            result.play = examination.replay();
        }
    }
    // Only now is it known which functions are missing.
    const std::string why = lackingProgram.empty() ? "" : examination.whyProgramDoesNotBuild();
    for (Requirement* it : lackingProgram) {
        it->reason = why;
    }
}

} // namespace glassbox::check
