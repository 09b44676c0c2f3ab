#include "ui/state/saving.h"

#include "base/files.h"
#include "base/words.h"
#include "lesson/lesson_file.h"
#include "ui/platform.h"
#include "ui/state/file_paths.h"
#include "ui/state/outside_changes.h"

#include <algorithm>
#include <fmt/core.h>

namespace glassbox::ui {
namespace {

void goOn(AppState& state, const Callback& then) {
    if (then) {
        then(state);
    }
}

/// A remark to append to a message, about the first note that has lost its place or its change.
/// Empty if no note has.
std::string wordsForLostNote(const lesson::Lesson& lesson) {
    for (std::size_t index = 0; index < lesson.notes.size(); ++index) {
        if (const std::string warning = warningAbout(lesson.notes[index], lesson);
            !warning.empty()) {
            return fmt::format(". Look at note {}. {}", index + 1, warning);
        }
    }
    return "";
}

void askForLessonFile(AppState& state, std::string title, const std::filesystem::path& offered,
                      const Callback& then) {
    askForNewFile(
        state, std::move(title), offered,
        [then](AppState& it, const std::filesystem::path& path) { writeLesson(it, path, then); });
}

void saveLesson(AppState& state, const Callback& then) {
    const lesson::Session& session = state.tab().session;
    const Callback overwrite = [then, path = session.document().path](AppState& it) {
        it.tab().session.fileHasChanged() ? askWhichLessonVersion(it, then)
                                          : writeLesson(it, path, then);
    };
    if (session.document().path.empty()) {
        askToSaveLessonAs(state, then);
    } else if (session.document().handWritten && !session.fileHasChanged()) {
        state.ask(ChoiceRequest{
            "This file may be hand-written",
            "Saving over it drops its comments, and any keys that Glassbox does not know.",
            {{"Save under another name", [then](AppState& it) { askToSaveLessonCopy(it, then); }},
             {"Save over it", overwrite},
             {"Cancel"}}});
    } else {
        overwrite(state);
    }
}

void askToSaveCodeAs(AppState& state, const std::string& name, const Callback& then) {
    askForNewFile(state, "Save the program", usualFolder(state.tab()) / name,
                  [name, then](AppState& it, const std::filesystem::path& path) {
                      it.tab().session.saveCodeAs(name, path);
                      addToRecent(it, path);
                      it.say("Saved " + path.string());
                      goOn(it, then);
                  });
}

} // namespace

void saveCode(AppState& state, const Callback& then) {
    if (inBrowser) {
        downloadCode(state);
        return goOn(state, then);
    }
    Tab& tab = state.tab();
    const lesson::Document& document = tab.session.document();
    const Callback again = [then](AppState& it) { saveCode(it, then); };
    const auto unnamed =
        std::ranges::find(document.codeFiles, std::filesystem::path(), &lesson::CodeFile::path);
    if (unnamed != document.codeFiles.end() && document.path.empty()) {
        return askToSaveCodeAs(state, unnamed->name, again);
    }
    if (!changesOnDisk(document).conflicts.empty()) {
        return askWhichCodeVersion(state, again);
    }
    if (const auto names = unsavedCode(document); !names.empty()) {
        tab.session.saveCode();
        state.say("Saved " + joined(names, ", "));
    }
    tab.runs.buildNow();
    goOn(state, then);
}

void save(AppState& state, const Callback& then) {
    const lesson::Document& document = state.tab().session.document();
    const bool hasNotes = !document.lesson.notes.empty();
    // A lesson's file holds any code that has no file of its own.
    const auto goesInLesson = [&](const lesson::CodeFile& it) {
        return hasNotes && it.path.empty();
    };
    if (std::ranges::all_of(document.codeFiles, goesInLesson)) {
        return saveLesson(state, then);
    }
    saveCode(state, [then](AppState& it) {
        if (it.tab().session.hasUnsavedWork()) {
            return saveLesson(it, then);
        }
        if (it.message.text.empty()) {
            it.say(it.tab().session.document().path.empty() ? "The code is saved already."
                                                            : "The lesson is saved already.");
        }
        goOn(it, then);
    });
}

void writeLesson(AppState& state, const std::filesystem::path& path, const Callback& then) {
    if (lesson::Session& session = state.tab().session; inBrowser) {
        state.host.exportFile(path, checkedTextOf(session.lesson(), path));
        session.markSaved(path);
    } else {
        session.save(path);
    }
    state.tab().noticedVersion.reset();
    addToRecent(state, path);
    state.say(wordsForSaved(path) + wordsForLostNote(state.tab().session.lesson()));
    goOn(state, then);
}

void askToSaveLessonAs(AppState& state, const Callback& then) {
    askForLessonFile(state, "Save the lesson", usualFile(state.tab(), ".toml"), then);
}

void askToSaveLessonCopy(AppState& state, const Callback& then) {
    std::filesystem::path unused = usualFile(state.tab(), ".toml");
    for (int number = 2; versionOfFile(unused); ++number) {
        unused = usualFile(state.tab(), fmt::format("-{}.toml", number));
    }
    askForLessonFile(state, "Save this window's version", unused, then);
}

void downloadCode(AppState& state) {
    lesson::Session& session = state.tab().session;
    const std::vector<std::string> edited = unsavedCode(session.document());
    std::vector<std::string> names;
    for (const auto& [name, text] : session.lesson().setup.program->sources.code) {
        if (edited.empty() || std::ranges::count(edited, name) > 0) {
            state.host.exportFile(names.emplace_back(name), text);
        }
    }
    session.markCodeSaved();
    state.say(wordsForSaved(joined(names, ", ")));
}

} // namespace glassbox::ui
