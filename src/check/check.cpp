#include "check/check.h"

#include "base/bad_input.h"
#include "check/adapters.h"
#include "check/evidence.h"
#include "check/rules.h"
#include "check/submission_build.h"
#include "toolchain/native/parallel.h"

#include <mutex>
#include <set>
#include <utility>

namespace glassbox::check {
namespace {

using toolchain::Cancelled;
using toolchain::inParallel;
using End = toolchain::CommandResult::End;

/// Of processor time, among all of the judge's processes.
constexpr int mostSecondsToJudge = 600;
constexpr int mostSecondsToJudgeASmallGame = 30;

unsigned jobsOf(const Options& options) {
    return options.jobs > 0 ? options.jobs : toolchain::coreCount();
}

/// By unit. What cannot be adapted is noted in the result.
std::map<std::string, std::string> adaptersFor(const SubmissionBuild& build, Result& result) {
    std::map<std::string, std::string> adapters;
    for (Requirement& it : result.requirements) {
        const FunctionFact* function = build.outline().function(it.name);
        if (it.by != Requirement::By::Behaviour) {
            continue;
        }
        if (function == nullptr) {
            it.reason = missingFunction(build.outline(), it.name);
        } else if (const auto adapter = it.name == "main" ? "" : adapterFor(*function)) {
            adapters[build.unitHolding(function->place.file)] += *adapter + "\n";
        } else {
            it.reason =
                fmt::format("`{}` does not have the handout's parameters or result.", it.name);
        }
    }
    return adapters;
}

void buildJudge(const SubmissionBuild& build, Result& result) {
    auto adapters = adaptersFor(build, result);
    std::vector<std::vector<std::string>> compiles;
    std::vector<std::string> link{"g++", "-o", "judge"};
    for (const std::string& unit : build.units()) {
        const std::string name = fmt::format("unit{}", compiles.size());
        build.sandbox().write(
            name + ".cpp",
            fmt::format("#include \"{}\"\n#include <student.h>\n{}", unit, adapters[unit]));
        // Unset variables get an odd value, so that using one shows: from the compiler where they
        // are kept in registers, and otherwise from the judge's litter, which serves for a bool
        // too.
        const bool optimised = result.game == GameId::TicTacToe4 && !adapters[unit].empty();
        compiles.push_back(
            build.gccWith({optimised ? "-O2" : "-O0",
                           optimised ? "-ftrivial-auto-var-init=pattern"
                                     : "-ftrivial-auto-var-init=uninitialized",
                           "-fno-builtin", "-fno-strict-aliasing", "-fno-finite-loops", "-fwrapv",
                           "-fsanitize=bounds-strict,return", "-c", name + ".cpp"}));
        link.push_back(name + ".o");
    }
    build.runTools(compiles);

    for (const Requirement& it : result.requirements) {
        // The course's main could not be linked with it.
        if (result.game == GameId::TicTacToe4 && !it.reason.empty() && it.name != "printBoard") {
            throw BuildFailure{{it.name, FindingKind::Compile, it.reason}};
        }
    }
    link.insert(link.end(), {"-Wl,--wrap=main,--whole-archive", "support/libglassbox_judge.a",
                             "-Wl,--no-whole-archive"});
    if (result.game == GameId::Concentration && build.outline().function("main") == nullptr) {
        throw BuildFailure{{"main", FindingKind::Compile, "There is no `main`."}};
    }
    build.runTools({link});
}

void runJudge(const SubmissionBuild& build, const Options& options, Result& result) {
    const bool large = result.game == GameId::TicTacToe4;
    const unsigned shards = large ? jobsOf(options) : 1;
    Evidence evidence(result.game, build.outline());
    std::mutex mutex;
    bool told = !options.onFirstFailure;
    std::set<End> ends;
    inParallel(shards, shards, [&](std::size_t shard) {
        toolchain::Command command{{"./judge", std::string(games::nameOf(result.game))},
                                   toolchain::Role::Program,
                                   large
                                       ? std::max(1, mostSecondsToJudge / static_cast<int>(shards))
                                       : mostSecondsToJudgeASmallGame};
        const auto more = large ? std::vector{std::to_string(shard), std::to_string(shards)}
                                : rpsStyleOf(build.outline());
        command.words.insert(command.words.end(), more.begin(), more.end());
        command.onLine = [&](std::string_view record) {
            const std::scoped_lock lock(mutex);
            if (const auto finding = evidence.add(record); finding && !std::exchange(told, true)) {
                options.onFirstFailure(*finding);
            }
        };
        const toolchain::CommandResult ran = build.sandbox().run(command, options.stop);
        if (ran.end == End::Killed) {
            rejectMachineFaults(ran);
        }
        const std::scoped_lock lock(mutex);
        ends.insert(ran.end);
    });
    const bool complete = evidence.processesDone() == shards;
    evidence.conclude(result, complete);
    if (complete) {
        return;
    }
    // An endless call is stopped long before this limit, so here each call did finish.
    if (ends.contains(End::OutOfTime)) {
        for (Requirement& it : result.requirements) {
            if (it.by == Requirement::By::Behaviour && it.status == Verdict::Unchecked) {
                it.reason = "The code is too slow for every case to be tried.";
            }
        }
        return;
    }
    requireTools(options.confinement);
    const bool stuck = ends.contains(End::Asleep) || ends.contains(End::Flooded);
    result.findings.push_back(
        {"", stuck ? FindingKind::Timeout : FindingKind::Crash,
         stuck ? "It does not finish, and was stopped."
               : "It ended the check before that was done, perhaps while setting up a global."});
}

void examine(const Options& options, Result& result) {
    const SourceFiles files = readSources(result.submission);
    if (std::ranges::all_of(files, [](const auto& it) { return isHeader(it.first); })) {
        throw BuildFailure{{"", FindingKind::Compile, "There is no .cpp file."}};
    }
    const SubmissionBuild build(result.game, files, options.confinement, jobsOf(options),
                                options.stop);
    auto& notes = result.submission.notes;
    notes.insert(notes.end(), build.notes().begin(), build.notes().end());
    buildJudge(build, result);
    result.code = std::make_shared<const BuiltCode>(build.code());
    if (std::ranges::count(result.requirements, Requirement::By::Behaviour, &Requirement::by) > 0) {
        runJudge(build, options, result);
    }
    const bool anyRan =
        std::ranges::count(result.requirements, Verdict::Pass, &Requirement::status) > 0;
    result.verdict = std::ranges::any_of(result.findings, &Finding::isFault) ? Verdict::Fail
                     : anyRan                                                ? Verdict::Pass
                                                                             : Verdict::Unchecked;
    applyRules(files, build.outline(), result);
    std::ranges::stable_sort(result.findings, {}, [](const Finding& it) {
        return std::max(it.kind, FindingKind::Compile);
    });
}

} // namespace

Result checkOne(GameId game, const Submission& submission, const Options& options) {
    Result result{game, submission, Verdict::Unchecked, requirementsOf(game)};
    if (!submission.withheld.empty()) {
        return result;
    }
    if (options.stop.stop_requested()) {
        throw Cancelled();
    }
    const auto fail = [&](Finding finding) {
        result = {
            game, result.submission, Verdict::Error, requirementsOf(game), {std::move(finding)}};
        result.requirement("builds").status = Verdict::Fail;
    };
    try {
        examine(options, result);
    } catch (const BuildFailure& error) {
        fail(error.finding);
    } catch (const toolchain::DoesNotBuild& failure) {
        fail({"", FindingKind::Compile, failure.error.message, failure.error.file});
    } catch (const toolchain::MachineFault&) {
        throw;
    } catch (const BadInput& error) {
        fail({"", FindingKind::Compile, error.what()});
    }
    // The machine may have broken since it was proved.
    if (result.verdict == Verdict::Error) {
        requireTools(options.confinement);
    }
    return result;
}

std::vector<Result> checkAll(GameId game, const std::vector<Submission>& submissions,
                             const Options& options,
                             const std::function<void(const Result&)>& onDone) {
    std::vector<Result> results(submissions.size());
    Options each = options;
    each.jobs = std::max(
        1U, jobsOf(options) / static_cast<unsigned>(std::max<std::size_t>(1, submissions.size())));
    std::mutex mutex;
    inParallel(submissions.size(), jobsOf(options), [&](std::size_t i) {
        const auto giveUp = [&](const std::string& why) {
            results[i] = {game, submissions[i], Verdict::Unchecked, requirementsOf(game)};
            results[i].submission.withheld = why;
            results[i].unfinished = true;
        };
        try {
            results[i] = checkOne(game, submissions[i], each);
        } catch (const Cancelled&) {
            return giveUp("The check was interrupted.");
        } catch (const std::runtime_error& error) {
            giveUp(
                fmt::format("This is a fault of the machine, not of the code. {}", error.what()));
        }
        const std::scoped_lock lock(mutex);
        if (onDone) {
            onDone(results[i]);
        }
    });
    return results;
}

std::optional<GameId> guessGame(const Submission& submission) {
    const std::pair<GameId, const char*> signs[] = {
        {GameId::TicTacToe4, "ticTacToeBoard"},
        {GameId::TicTacToe3, "if_winner"},
        {GameId::TicTacToe3, "enter_symbol"},
        {GameId::Rps, "getComputerChoice"},
        {GameId::Rps, "Scissors"},
        {GameId::Concentration, "GetValidBoardPosition"}};
    const SourceFiles files = readSources(submission);
    for (const auto& [game, sign] : signs) {
        for (const auto& [name, text] : files) {
            if (text.find(sign) != std::string::npos) {
                return game;
            }
        }
    }
    return std::nullopt;
}

} // namespace glassbox::check
