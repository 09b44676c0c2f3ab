#include "check/players/player.h"

#include "base/bad_input.h"
#include "base/words.h"
#include "check/causes.h"
#include "games/problems.h"
#include "toolchain/failures.h"
#include "trace/endless.h"

#include <algorithm>
#include <fmt/core.h>
#include <utility>

namespace glassbox::check::players {
namespace {

using trace::StepId;

constexpr std::size_t usualRunCount = 60;
constexpr std::size_t mostRunCount = 200;
/// A wrong guess at what to type often starts an endless loop, which should cost little.
constexpr std::uint32_t mostStepsOfPlay = 100'000;
constexpr std::size_t mostSideAnswersInARow = 6;

/// The part of a run from one typed line to the next.
struct Stretch {
    std::string text;
    std::size_t consoleBegin = 0;
    StepId firstStep = 0;
    StepId lastStep = 0;
    bool waits = true;
};

std::vector<Stretch> stretchesOf(const trace::Trace& trace) {
    const std::string_view console = trace.recording().console;
    std::vector<Stretch> stretches(1);
    const auto close = [&](std::size_t end, StepId step) {
        Stretch& it = stretches.back();
        it.text = withoutEscapes(console.substr(it.consoleBegin, end - it.consoleBegin));
        it.lastStep = step;
    };
    for (const StepId step : trace.inputs()) {
        if (const trace::Event* typed = trace.find(step, trace::Action::Typed)) {
            close(typed->cell, step == 0 ? 0 : step - 1);
            const std::size_t next = typed->cell + static_cast<std::size_t>(typed->bits);
            stretches.push_back({"", std::min(next, console.size()), step});
        }
    }
    close(console.size(), trace.lastStep());
    stretches.back().waits = trace.recording().ending == trace::Ending::Waiting;
    return stretches;
}

bool hasSteps(const trace::Trace& trace) {
    const auto& steps = trace.recording().steps;
    return std::ranges::any_of(steps, [&](const auto& it) { return it.site != steps[0].site; });
}

std::string_view statementAt(const trace::Trace& trace, StepId step) {
    const trace::Site& site = trace.siteOf(step);
    if (!hasSteps(trace) || site.file >= trace.listing().files.size()) {
        return "";
    }
    const std::string_view text = trace.listing().files[site.file].text;
    return text.substr(std::min<std::size_t>(site.text.begin, text.size()),
                       site.text.end - site.text.begin);
}

Prompt promptOf(const trace::Trace& trace, const Stretch& stretch) {
    Prompt prompt;
    if (!hasSteps(trace)) {
        const Texts lines = linesOfText(withoutDigits(stretch.text));
        const Words words(lines.empty() ? "" : lines.back());
        for (const std::string& word : words.all()) {
            prompt.words += word.size() > 1 && word != "ann" && word != "bob" ? word : "";
        }
        return prompt;
    }
    for (StepId step = stretch.lastStep;;) {
        prompt.sites.push_back(trace.step(step).site);
        const trace::Id frame = trace.step(step).frame;
        if (frame == trace::none || trace.frame(frame).caller == trace::none) {
            return prompt;
        }
        step = trace.frame(frame).first - 1;
    }
}

std::vector<Reply> repliesOf(const Play& play) {
    const std::vector<Stretch> stretches = stretchesOf(*play.trace);
    std::vector<Reply> replies;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        const Stretch& it = stretches[i];
        if (i == 0 || play.lines[i - 1].beginsEntry) {
            replies.push_back({it.text, it.consoleBegin, it.firstStep});
        } else {
            replies.back().text += "\n" + it.text;
            replies.back().askedYesOrNo |= play.lines[i - 1].answers == SideAnswer::To::YesOrNo;
        }
        replies.back().lastStep = it.lastStep;
        replies.back().linesTyped = i;
        replies.back().prompt = it.waits ? std::optional(promptOf(*play.trace, it)) : std::nullopt;
    }
    return replies;
}

StepId symptomOf(const Misplay& misplay, const Reply& reply, const trace::Trace& trace) {
    const std::size_t byte = trace.recording().console.find(misplay.printed, reply.consoleBegin);
    if (!misplay.printed.empty() && byte != std::string::npos) {
        return stepPrinting(trace, byte + misplay.printed.size() - 1);
    }
    return std::min(misplay.step.value_or(reply.lastStep), trace.lastStep());
}

bool hasFailedRead(const trace::Trace& trace) {
    return std::ranges::count(games::problemsIn(trace), games::ProblemKind::InputFailed,
                              &games::Problem::kind) > 0;
}

/// It may be in a loop that reads but never waits for input, or in slow code after a read.
bool isStoppedSoonAfterRead(const Play& play) {
    constexpr StepId stepsLookedAt = 1'000;
    const trace::Trace& trace = *play.trace;
    if (trace.recording().ending != trace::Ending::TooLong || play.last().linesTyped == 0) {
        return false;
    }
    for (StepId step = trace.lastStep();
         step > play.last().firstStep && trace.lastStep() - step < stepsLookedAt; --step) {
        if (trace.siteOf(step).reads != trace::StreamRead::None ||
            statementAt(trace, step).find("scanf") != std::string_view::npos) {
            return true;
        }
    }
    return !hasSteps(trace);
}

Texts functionsRunningAtEnd(const trace::Trace& trace) {
    Texts names;
    for (trace::Id frame = trace.step(trace.lastStep()).frame; frame != trace::none;
         frame = trace.frame(frame).caller) {
        names.push_back(trace.nameOfFrame(frame));
    }
    return names;
}

} // namespace

std::vector<trace::Id> Play::callsIn(const Reply& reply, std::string_view function) const {
    std::vector<trace::Id> calls;
    for (const trace::Id call : trace->callsOf(function)) {
        if (const StepId first = trace->frame(call).first;
            reply.firstStep <= first && first <= reply.lastStep) {
            calls.push_back(call);
        }
    }
    return calls;
}

Player::Player(Examination& examination, Texts tests, bool wantsToGoOn)
    : examination_(examination), tests_(std::move(tests)), wantsToGoOn_(wantsToGoOn) {}

bool Player::hasProgram() {
    std::string reason;
    bool isMissing = true;
    if (examination_.code().outline.function("main") == nullptr) {
        reason = "There is no `main`.";
    } else if (const auto& error = examination_.program().error) {
        isMissing = examination_.result.isIncomplete() || error->line == 0;
        reason = examination_.whyProgramDoesNotBuild();
    }
    for (const std::string& test : tests_) {
        examination_.result.requirement(test).reason = reason;
        examination_.result.requirement(test).isMissing = isMissing && !reason.empty();
    }
    replay_ = examination_.replay();
    return reason.empty();
}

Replay Player::replayOf(const Play& play, std::size_t lineCount) const {
    Replay replay = replay_;
    replay.seed = play.chance.seed;
    replay.chosenRolls = play.chance.chosenRolls;
    for (std::size_t i = 0; i < lineCount; ++i) {
        replay.typedLines.push_back(play.lines[i].text);
    }
    return replay;
}

trace::Trace Player::record(const Replay& replay, std::uint32_t mostSteps) {
    const auto made = static_cast<double>(++runs_);
    examination_.tellProgress(made / (made + usualRunCount / 2.0));
    trace::Script script = replay.script();
    script.mostSteps = std::min(script.mostSteps, mostSteps);
    try {
        return trace::Trace(examination_.program().runner->run(script, examination_.tools.stop()));
    } catch (const toolchain::MachineFault&) {
        throw;
    } catch (const BadInput& error) {
        throw NotUnderstood{error.what()};
    }
}

/// Inserts the answer to the first side question that has none, not before the typed line
/// `firstOpen`. False if there is no such question.
bool Player::answerSideQuestion(Play& play, std::size_t firstOpen) const {
    const std::vector<Stretch> stretches = stretchesOf(*play.trace);
    std::size_t inARow = 0;
    bool hasNamedSomeone = false;
    for (std::size_t i = 0; i < stretches.size() && stretches[i].waits; ++i) {
        if (i < play.lines.size() && play.lines[i].answers) {
            hasNamedSomeone |= play.lines[i].answers == SideAnswer::To::Name;
            ++inARow;
            continue;
        }
        const auto answer =
            sideAnswerTo({stretches[i].text, statementAt(*play.trace, stretches[i].lastStep),
                          hasNamedSomeone, wantsToGoOn_});
        if (std::exchange(inARow, 0) < mostSideAnswersInARow && answer && i >= firstOpen) {
            play.lines.insert(play.lines.begin() + static_cast<std::ptrdiff_t>(i),
                              {answer->line, false, answer->to});
            return true;
        }
    }
    return false;
}

Play Player::start(const Chance& chance) {
    return type({chance}, {});
}

Play Player::opening() {
    Play play = start();
    requireSound(play);
    if (play.hasEnded()) {
        throw Misplay{play, "The program ends without asking for anything.", "never asks"};
    }
    return play;
}

Play Player::type(const Play& from, const Texts& entries) {
    if (from.trace && (!from.waits() || entries.empty())) {
        return from;
    }
    Play play{from.chance, from.lines};
    for (const std::string& entry : entries) {
        const std::size_t first = play.lines.size();
        for (const std::string& line : split(entry, '\n')) {
            play.lines.push_back({line, play.lines.size() == first});
        }
    }
    do {
        if (runs_ >= mostRunCount) {
            throw NotUnderstood{"Glassbox could not follow its prompts."};
        }
        play.trace = std::make_shared<const trace::Trace>(
            record(replayOf(play, play.lines.size()), mostStepsOfPlay));
    } while (answerSideQuestion(play, from.lines.size()));
    if (from.trace && play.waits() &&
        !play.trace->recording().console.starts_with(from.trace->recording().console)) {
        throw NotUnderstood{"It prints something else each time that it gets the same input."};
    }
    play.replies = repliesOf(play);
    return play;
}

Play Player::enter(const Play& from, const Texts& entries) {
    Play play = type(from, entries);
    requireSound(play);
    return play;
}

void Player::requireSound(const Play& play) {
    if (!play.isBroken()) {
        return;
    }
    Misplay misplay{.play = play,
                    .message = "The program crashes.",
                    .pattern = "crashes",
                    .suspects = functionsRunningAtEnd(*play.trace),
                    .kind = FindingKind::Crash};
    if (hasFailedRead(*play.trace)) {
        throw NotUnderstood{"It could not read what Glassbox typed, which may be in another "
                            "format than it wants."};
    }
    if (isStoppedSoonAfterRead(play)) {
        throw NotUnderstood{"It did not finish with what Glassbox typed. It may be too slow, or "
                            "want its input in another format."};
    }
    if (play.trace->recording().ending == trace::Ending::TooLong) {
        const auto early = trace::endlessLoopIn(*play.trace);
        const trace::Trace whole = early && early->isCertain
                                       ? *play.trace
                                       : record(replayOf(play, play.last().linesTyped), UINT32_MAX);
        const auto loop = trace::endlessLoopIn(whole);
        // A loop that only counts may be a delay, which would soon end in a run without steps.
        const bool mayEnd = loop && !loop->isCertain && play.last().text.size() < 10'000 &&
                            loop->cause == trace::EndlessLoop::Cause::Unknown;
        if (whole.recording().ending != trace::Ending::TooLong || mayEnd) {
            throw NotUnderstood{"It takes too many steps to be played."};
        }
        misplay.message = play.last().linesTyped == 0
                              ? "The program hangs before it asks for anything."
                              : "The program hangs.";
        misplay.pattern = "does not finish";
        misplay.kind = FindingKind::Timeout;
        misplay.step = loop ? loop->test : whole.lastStep();
        misplay.suspects = loop ? Texts{whole.functionOf(loop->test)} : misplay.suspects;
    }
    throw Misplay(misplay);
}

bool Player::decide(const Texts& tests, const std::function<std::string()>& work) {
    try {
        try {
            const std::string tried = work();
            for (const std::string& test : tests) {
                Requirement& it = examination_.result.requirement(test);
                if (it.status == Verdict::Unchecked && it.reason.empty() && !tried.empty()) {
                    it.status = Verdict::Pass;
                    it.tried = tried;
                }
            }
            return true;
        } catch (const Misplay& misplay) {
            report(tests.front(), misplay);
        }
    } catch (const NotUnderstood& doubt) {
        for (const std::string& test : tests) {
            examination_.result.requirement(test).reason = doubt.reason;
        }
    }
    return false;
}

void Player::leaveRest(const std::string& reason) {
    for (const std::string& test : tests_) {
        Requirement& it = examination_.result.requirement(test);
        if (it.status == Verdict::Unchecked && it.reason.empty()) {
            it.reason = reason;
        }
    }
}

void Player::report(const std::string& test, const Misplay& misplay) {
    Result& result = examination_.result;
    const Play& play = misplay.play;
    const Reply& reply = misplay.reply ? play.replies.at(*misplay.reply) : play.last();
    Texts suspects = misplay.suspects;
    if (!reply.prompt && play.hasEnded()) { // It may have left by `exit`.
        const Texts running = functionsRunningAtEnd(*play.trace);
        suspects.insert(suspects.end(), running.begin(), running.end());
    }
    for (const Requirement& it : result.requirements) {
        if (it.name != "main" && it.status == Verdict::Fail &&
            std::ranges::count(suspects, it.name) > 0) {
            throw NotUnderstood{fmt::format("It cannot be judged until `{}` is right.", it.name)};
        }
    }
    if (result.transcript.empty()) {
        keepTranscript(play);
    }
    Finding finding{.function = "main",
                    .kind = misplay.kind,
                    .message = misplay.message,
                    .expected = misplay.expected,
                    .actual = misplay.actual,
                    .requirement = test,
                    .position = misplay.position,
                    .cell = misplay.cell,
                    .replay = replayOf(play, reply.linesTyped),
                    .pattern = misplay.pattern};
    finding.input = finding.replay->typedText();
    const trace::Trace trace =
        record(*finding.replay, misplay.step > mostStepsOfPlay ? UINT32_MAX : mostStepsOfPlay);
    if (hasSteps(trace)) {
        nameCause(finding, trace, symptomOf(misplay, reply, trace));
    }
    // The stop itself may lie after the test of the loop that is to blame.
    if (const auto problems = games::problemsIn(trace);
        !problems.empty() && games::isFatal(problems.back().kind) &&
        finding.message.find(problems.back().message) == std::string::npos) {
        finding.message += " " + problems.back().message;
    }
    examination_.report(std::move(finding));
}

void Player::keepTranscript(const Play& play) {
    constexpr std::size_t longestTranscript = 8'000;
    const std::string_view console = play.trace->recording().console;
    const std::size_t end = console.size() <= longestTranscript
                                ? console.size()
                                : console.rfind('\n', longestTranscript) + 1;
    examination_.result.transcript = withoutEscapes(console.substr(0, end));
}

std::uint32_t seedNumber(std::size_t index) {
    return (1 + static_cast<std::uint32_t>(index) * 2'654'435'761U) % 2'000'000'000U;
}

} // namespace glassbox::check::players
