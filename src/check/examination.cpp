#include "check/examination.h"

#include "base/words.h"
#include "check/judges.h"
#include "check/reference/answer_key.h"
#include "toolchain/diagnostics.h"
#include "toolchain/failures.h"

#include <algorithm>
#include <set>
#include <utility>

namespace glassbox::check {
namespace {

using toolchain::Layout;

std::vector<SourceFile> withCourseFiles(const Assignment& assignment, const SourceFiles& files) {
    std::vector<SourceFile> all;
    std::set<std::string> handedIn;
    std::set<std::string> included;
    const auto add = [&](const SourceFile& file) {
        all.push_back(file);
        handedIn.insert(lowered(std::filesystem::path(file.name).filename().string()));
        for (const std::string& name : localIncludes(file.text)) {
            included.insert(lowered(name));
        }
    };
    for (const auto& [name, text] : files) {
        add({name, text});
    }
    for (const bool headers : {false, true}) {
        for (const SourceFile& file : assignment.codeFiles) {
            if (isHeader(file.name) == headers && !handedIn.contains(lowered(file.name)) &&
                (!headers || included.contains(lowered(file.name)))) {
                add(file);
            }
        }
    }
    std::ranges::stable_sort(all, {}, [](const SourceFile& it) { return isHeader(it.name); });
    return all;
}

Verdict verdictOf(const Result& result) {
    if (std::ranges::any_of(result.findings, &Finding::isFault)) {
        return Verdict::Fail;
    }
    bool anyRan = false;
    for (std::size_t i = 0; i < result.requirements.size(); ++i) {
        const Requirement& it = result.requirements[i];
        if (it.by == Requirement::By::Behaviour && it.status == Verdict::Unchecked &&
            result.assignment->tests[i].needed) {
            return Verdict::Unchecked;
        }
        anyRan = anyRan || (it.by == Requirement::By::Behaviour && it.status == Verdict::Pass);
    }
    return anyRan ? Verdict::Pass : Verdict::Unchecked;
}

void judgeAll(Examination& examination) {
    Result& result = examination.result;
    const auto judges = judgesOf(*result.assignment);
    const auto runsCode = [](const Judge* it) { return it->by == Requirement::By::Behaviour; };
    const auto parts = static_cast<std::size_t>(std::ranges::count_if(judges, runsCode));
    std::size_t part = 0;
    for (const Judge* judge : judges) {
        if (runsCode(judge)) {
            examination.beginPart(part++, parts);
        } else if (judge->by == Requirement::By::Rule) {
            result.requirement(judge->tests[0]).status = Verdict::Pass;
        }
        judge->judge(examination);
    }
    result.verdict = verdictOf(result);
    std::ranges::stable_sort(result.findings, {}, [](const Finding& it) {
        return std::max(it.kind, FindingKind::Compile);
    });
}

} // namespace

Examination::Examination(const AnswerKey& answerKey, const Tools& hostTools,
                         const Listener& listener, Result& sofar)
    : key(answerKey), tools(hostTools), result(sofar),
      listener_(listener), code_{withCourseFiles(*sofar.assignment, sofar.submission.files)} {}

const Code& Examination::code() {
    if (!std::exchange(isRead_, true)) {
        code_.outline = tools.outlineOf(Layout(code_.files));
        dropSpareMains();
    }
    return code_;
}

/// Beside a file that has both the functions and a main, the course's main.cpp is one too many.
void Examination::dropSpareMains() {
    std::set<std::string> needed;
    for (const Test& it : assignment().tests) {
        if (const auto* function = code_.outline.function(it.name);
            function != nullptr && it.name != "main") {
            needed.insert(function->place.file);
        }
    }
    const Layout layout(code_.files);
    std::set<std::string> withMain;
    for (const FunctionFact& it : code_.outline.functions) {
        if (it.name == "main" &&
            std::ranges::count(layout.units(), Layout::pathOf(it.place.file)) > 0) {
            withMain.insert(it.place.file);
        }
    }
    const bool oneIsNeeded =
        std::ranges::any_of(withMain, [&](const auto& file) { return needed.contains(file); });
    std::vector<std::string> kept;
    for (const std::string& file : withMain) {
        if (oneIsNeeded && !needed.contains(file)) {
            std::erase_if(code_.files, [&](const auto& it) { return it.name == file; });
            result.submission.notes.push_back(
                fmt::format("Left out as a second `main`: {}.", file));
        } else {
            kept.push_back(file);
        }
    }
    if (kept.size() > 1) {
        throw BuildFailure{{"main", FindingKind::Compile,
                            fmt::format("There is a `main` in {}, and a program can have only one. "
                                        "Hand in only the one that is meant.",
                                        joined(kept, " and in "))}};
    }
    if (kept.size() < withMain.size()) { // No rule may cite a file that was left out.
        code_.outline = tools.outlineOf(Layout(code_.files));
    }
}

const toolchain::Build& Examination::program() {
    if (!program_) {
        program_ = tools.build(replay().sources);
    }
    return *program_;
}

std::string Examination::whyProgramDoesNotBuild() {
    const toolchain::CompileError& error = program().error.value();
    const std::string undefined = undefinedNameIn(error);
    const bool isSaid = std::ranges::any_of(result.requirements, [&](const Requirement& it) {
        return it.isMissing && !it.reason.empty() && it.name == undefined;
    });
    return std::string(doesNotBuildYet) + (isSaid ? "" : " " + error.message);
}

Replay Examination::replay() const {
    return {{code_.files, {}, true}, assignment().dataFiles};
}

void Examination::report(Finding finding) {
    if (finding.isFault()) {
        announce(finding);
    }
    if (finding.kind != FindingKind::Advice && !finding.requirement.empty()) {
        result.requirement(finding.requirement).status = Verdict::Fail;
    }
    result.findings.push_back(std::move(finding));
}

void Examination::announce(const Finding& finding) {
    if (listener_.onFirstFailure) {
        std::call_once(announced_, listener_.onFirstFailure, finding);
    }
}

void Examination::tellProgress(double share) const {
    if (listener_.onProgress) {
        listener_.onProgress((static_cast<double>(part_) + share) / static_cast<double>(parts_));
    }
}

void Examination::beginPart(std::size_t index, std::size_t count) {
    part_ = index;
    parts_ = count;
    tellProgress(0);
}

Result blankResult(const SharedAssignment& assignment, Submission submission) {
    Result result{assignment, std::move(submission)};
    for (const Test& test : assignment->tests) {
        result.requirements.push_back({.name = test.name,
                                       .by = judgeOf(*assignment, test).by,
                                       .about = test.about,
                                       .points = test.points});
    }
    return result;
}

Result unbuiltResult(const SharedAssignment& assignment, Submission submission, Finding why) {
    Result result = blankResult(assignment, std::move(submission));
    result.verdict = Verdict::Error;
    result.findings = {std::move(why)};
    for (Requirement& it : result.requirements) {
        it.status = it.name == "builds" ? Verdict::Fail : it.status;
    }
    return result;
}

Result examine(const AnswerKey& key, Submission submission, const Tools& tools,
               const Listener& listener) {
    Result result = blankResult(key.assignment(), std::move(submission));
    Finding why;
    try {
        if (result.submission.files.empty()) {
            throw BuildFailure{{"", FindingKind::Compile, "There is no .cpp file."}};
        }
        Examination examination(key, tools, listener, result);
        judgeAll(examination);
        return result;
    } catch (const BuildFailure& error) {
        why = error.finding;
    } catch (const toolchain::DoesNotBuild& failure) {
        why = findingOf(failure.error);
    } catch (const toolchain::MachineFault&) {
        throw;
    } catch (const BadInput& error) {
        why = {"", FindingKind::Compile, error.what()};
    }
    tools.selfTest(); // The machine may have broken since it was last tested.
    return unbuiltResult(key.assignment(), std::move(result.submission), std::move(why));
}

} // namespace glassbox::check
