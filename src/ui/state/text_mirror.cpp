#include "ui/state/text_mirror.h"

#include "base/words.h"
#include "games/input_buffer.h"
#include "lesson/term.h"
#include "report/result_words.h"
#include "report/shown_output.h"
#include "trace/sentence.h"
#include "ui/shortened.h"
#include "ui/state/checked_runs.h"
#include "ui/state/commands.h"
#include "ui/state/shown_problems.h"

#include <fmt/core.h>

namespace glassbox::ui {
namespace {

constexpr std::size_t mostConsoleBytes = 100'000;

std::string numbered(std::size_t index, const std::string& choice) {
    return fmt::format(" {}: {}.", index + 1, choice);
}

std::string wordsOf(const lesson::OpenQuestion& open) {
    const lesson::Question& question = open.question;
    if (open.revealed) {
        const char* verdict = !open.reply ? "" : open.reply == question.answer ? "Right. " : "No. ";
        return fmt::format("{}It is {}: `{}`.", verdict, lesson::letterOf(question.answer),
                           question.choices[question.answer]);
    }
    std::string words = question.prompt;
    for (std::size_t i = 0; i < question.choices.size(); ++i) {
        words += fmt::format(" {}: {}.", lesson::letterOf(i), question.choices[i]);
    }
    return words;
}

std::vector<std::string> linesOfRun(const Tab& tab) {
    if (const toolchain::CompileError* error = tab.session.compileError()) {
        return {"The code does not compile.",
                error->line == 0
                    ? error->message
                    : fmt::format("{}, line {}: {}", error->file, error->line, error->message)};
    }
    if (const auto& failure = tab.runs.failure()) {
        return {failure->reason};
    }
    if (!tab.session.isUpToDate()) {
        return {tab.runs.download() ? "Fetching the C++ compiler…" : "Building…"};
    }
    const trace::Moment moment = tab.moment();
    return {tab.session.game().status(moment), trace::sentenceFor(moment)};
}

/// The problem in the cursor's step is in that step's sentence already.
void addProblemLines(const AppState& state, std::vector<std::string>& lines) {
    const Tab& tab = state.tab();
    if (const games::Problem* here = problemHere(tab); here != nullptr && here->cause) {
        lines.push_back(fmt::format("Press {} to go to {}, on line {}.",
                                    commandOf(CommandId::CauseOfProblem).keys[0], here->cause->what,
                                    tab.moment().trace.siteOf(here->cause->step).line));
    }
    for (const games::Problem* it : shownProblems(state)) {
        if (it->step != tab.session.cursor().step()) {
            lines.push_back((it->step ? "Problem. " : "Warning. ") +
                            games::wordsOf(tab.moment().trace, *it));
        }
    }
}

void addInputLines(const trace::Moment& moment, std::vector<std::string>& lines) {
    const games::InputState input = games::inputStateAt(moment.trace, moment.step);
    if (!input.unread.empty()) {
        lines.push_back(fmt::format("Not read yet: `{}`.", trace::quoted(input.unread)));
    }
    if (!input.remark.empty()) {
        lines.push_back(input.remark);
    }
}

void addCheckLines(const Tab& tab, std::vector<std::string>& lines) {
    constexpr std::size_t mostFindingsRead = 10;
    const CodeCheck& check = *tab.check;
    if (!check.isCurrent()) {
        return lines.push_back(check.statusInWords());
    }
    const check::Result& result = *check.result();
    lines.push_back(fmt::format("Checked as {}: {}", result.assignment->title, result.summary()));
    if (const std::string score = report::scoreInWords(result); !score.empty()) {
        lines.push_back(score + ".");
    }
    if (const std::string words = wordsIfMended(tab); !words.empty()) {
        lines.push_back("Mended. " + words);
    }
    if (const std::string words = wordsIfOnlyCheckBuilds(tab); !words.empty()) {
        lines.push_back(words);
    }
    for (std::size_t i = 0; i < std::min(result.findings.size(), mostFindingsRead); ++i) {
        const check::Finding& it = result.findings[i];
        std::vector<std::string> parts{fmt::format("Finding {}.", i + 1), it.message};
        if (!it.input.empty()) {
            parts.push_back(
                fmt::format("Input: `{}`.", trace::quoted(wholeLetters(it.input, 200))));
        }
        parts.push_back(report::differenceInWords(it));
        lines.push_back(report::harmless(trimmed(joined(parts, " "))));
    }
}

} // namespace

std::vector<std::string> statusLinesOf(const AppState& state) {
    const lesson::Session& session = state.tab().session;
    std::vector<std::string> lines = linesOfRun(state.tab());
    lines.insert(lines.begin(), state.tab().title());
    if (state.tab().isProgram() && session.isUpToDate()) {
        addInputLines(session.moment(), lines);
        addProblemLines(state, lines);
    }
    if (state.tab().check) {
        addCheckLines(state.tab(), lines);
    }
    if (const auto note = session.shownNote()) {
        lines.emplace_back(trimmed(session.lesson().notes[*note].text));
        if (const std::string& warning = state.tab().panes.warningAboutNote; !warning.empty()) {
            lines.push_back(warning);
        }
        if (state.tab().isProgram() && session.program()->isVersion()) {
            lines.emplace_back("The code is this note's version.");
        }
    }
    if (const auto& question = session.question()) {
        lines.push_back(wordsOf(*question));
    }
    if (!state.message.text.empty()) {
        lines.push_back(state.message.text);
    }
    return lines;
}

std::string_view consoleTextOf(const Tab& tab) {
    const trace::Moment moment = tab.moment();
    const std::size_t end = moment.trace.step(moment.step).consoleEnd;
    const std::size_t begin = std::clamp<std::size_t>(moment.secrets.consoleFrom,
                                                      end - std::min(end, mostConsoleBytes), end);
    return std::string_view(moment.trace.recording().console).substr(begin, end - begin);
}

std::string wordsOf(const DialogRequest& request) {
    if (const auto* choice = std::get_if<ChoiceRequest>(&request)) {
        std::string words = choice->title + ". " + choice->text;
        for (std::size_t i = 0; i < choice->choices.size(); ++i) {
            words += numbered(i, choice->choices[i].label);
        }
        return words;
    }
    if (std::holds_alternative<KeysRequest>(request)) {
        std::string words = "Keys.";
        for (const Command& command : allCommands()) {
            words +=
                command.keys.empty() ? "" : fmt::format(" {}: {}.", command.name, command.keys[0]);
        }
        return words;
    }
    if (std::holds_alternative<TermRequest>(request)) {
        std::string words = "Take a lesson. Type its number, and press Enter.";
        for (std::size_t i = 0; i < lesson::term().size(); ++i) {
            const lesson::TermLesson& it = lesson::term()[i];
            words += fmt::format(" {}: {}. {}", i + 1, it.title, it.summary);
        }
        return words;
    }
    return std::holds_alternative<NoteRequest>(request) ? "Type the note. Esc keeps it." : "";
}

} // namespace glassbox::ui
