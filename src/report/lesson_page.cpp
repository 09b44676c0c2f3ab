#include "report/lesson_page.h"

#include "base/words.h"
#include "lesson/session.h"
#include "report/html.h"
#include "trace/sentence.h"

#include <fmt/core.h>

namespace glassbox::report {
namespace {

std::string arrays(const lesson::Session& session) {
    const trace::Moment moment = session.moment();
    const trace::StepId moveStart = session.cursor().segment().first;
    std::string html;
    for (const games::Watch& watch : session.game().info().watches) {
        html += "<code>" + escaped(watch.name) +
                fmt::format("</code><div class=\"cells{}\">",
                            watch.dimensions.size() > 1 ? " rows" : "");
        for (trace::Id element = 0; element < watch.size(); ++element) {
            const trace::CellId cell = watch.cell(moment, element);
            const std::string now = cell == trace::none ? "?" : moment.showCell(cell);
            const bool changed =
                cell != trace::none && moveStart > 0 && moment.showCell(cell, moveStart - 1) != now;
            html +=
                fmt::format("<span{}><small>{}</small>{}</span>", changed ? " class=\"lit\"" : "",
                            watch.nameOf(element).substr(watch.name.size()), escaped(now));
        }
        html += "</div>\n";
    }
    return html;
}

std::string questionAndAnswer(lesson::Session& session, Code code) {
    const lesson::Question question = session.question()->question;
    session.answer(std::nullopt);
    const bool quotesSource =
        session.moment().trace.find(question.subject, trace::Action::Test) != nullptr;
    const bool hidden = code == Code::LeftOut && quotesSource;
    return fmt::format("<details><summary>{} {}</summary><p>{}</p></details>\n",
                       hidden ? "Is the next condition true or false?" : prose(question.prompt),
                       hidden ? "" : escaped("(" + alternatives(question.choices) + ")"),
                       prose("`" + question.choices[question.answer] + "`. " +
                             (hidden ? "" : trace::sentenceFor(session.moment()))));
}

/// At the end of a move the program only waits, so there it is the step that last changed an array.
std::string codeOf(const lesson::Session& session) {
    const trace::Moment now = session.moment();
    const games::Segment& segment = session.cursor().segment();
    std::optional<trace::StepId> change;
    for (const games::Watch& watch : session.game().info().watches) {
        for (trace::Id element = 0;
             now.trace.step(now.step).waits && watch.size() > 1 && element < watch.size();
             ++element) {
            for (trace::StepId writer : now.trace.writersOf(watch.cell(now, element))) {
                change = segment.first <= writer && writer <= now.step ? std::max(change, {writer})
                                                                       : change;
            }
        }
    }
    const trace::Moment shown{now.trace, change.value_or(now.step)};
    const trace::Site& site = shown.trace.siteOf(shown.step);
    const trace::SourceFile& file = shown.trace.listing().files[site.file];
    return "<p class=\"muted\">" + escaped(file.name) + ": " + prose(trace::sentenceFor(shown)) +
           "</p>\n" + (file.text.empty() ? "" : excerpt(file.text, site.line));
}

std::string section(lesson::Session& session, std::string_view note, Code code) {
    const lesson::Cursor& cursor = session.cursor();
    const trace::Moment moment = session.moment();
    const bool midMove = moment.step != cursor.segment().last || !session.acceptsMove();

    std::string heading = cursor.move() == 0
                              ? "The start"
                              : fmt::format("Move {}: {}", cursor.move(),
                                            session.lesson().timeline[cursor.node()].move.text);
    heading += midMove ? ", in " + moment.trace.functionOf(moment.step) : "";
    if (const games::Bug* bug = bugOf(cursor.setup())) {
        heading += " (with a bug: " + bug->title + ")";
    }
    std::string html = "<section>\n<h2>" + escaped(heading) + "</h2>\n";
    html += note.empty() ? "" : "<p class=\"note\">" + prose(trimmed(note)) + "</p>\n";
    html += "<div class=\"state\"><div>" + table(session.game().picture(moment)) +
            "<p class=\"muted\">" + escaped(session.game().status(moment)) + "</p></div>\n<div>" +
            arrays(session) + "</div></div>\n";
    html += code == Code::Shown ? codeOf(session) : "";
    html += session.question() ? questionAndAnswer(session, code) : "";
    return html + "</section>\n";
}

} // namespace

std::string lessonPage(const lesson::Lesson& lesson, Code code) {
    lesson::Session session({lesson});
    const std::string& game = session.game().info().title;
    std::string html =
        fmt::format("<p class=\"muted\">{}, seed {}. What a move changed is underlined.</p>\n",
                    escaped(game), lesson.setup.seed);
    for (std::size_t index = 0; index < lesson.notes.size(); ++index) {
        session.showNote(index);
        html += section(session, lesson.notes[index].text, code);
    }
    for (std::size_t move = 0; lesson.notes.empty() && move < session.cursor().line().size();
         ++move) {
        session.goToMove(move);
        html += section(session, "", code);
    }
    return page(lesson.title.empty() ? game : lesson.title, html);
}

} // namespace glassbox::report
