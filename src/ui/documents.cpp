#include "ui/documents.h"

#include "games/words.h"
#include "lesson/files.h"
#include "lesson/lesson_file.h"
#include "report/lesson_page.h"
#include "ui/workbench.h"

#include <fmt/core.h>

namespace glassbox::ui {
namespace {

namespace fs = std::filesystem;
using OnPath = std::function<void(Workbench&, const fs::path&)>;

auto hasExtension(const std::string& extension) {
    return [extension](const fs::path& path) {
        return lowered(path.extension().string()) == extension;
    };
}

fs::path usualFolder(const Workbench& workbench) {
    const fs::path& own = workbench.tab().session.document().path;
    std::error_code ignored;
    return own.empty() ? fs::current_path(ignored) : own.parent_path();
}

void addToRecent(Workbench& workbench, const fs::path& path) {
    auto& recent = workbench.settings.recent;
    std::erase(recent, fs::absolute(path).string());
    recent.insert(recent.begin(), fs::absolute(path));
}

/// Goes on at once if the tab has no unsaved notes.
void guardNotes(Workbench& workbench, games::GameId game, const Action& then) {
    if (!workbench.tabOf(game).session.hasUnsavedNotes()) {
        return then(workbench);
    }
    workbench.select(game);
    workbench.ask(choiceDialog(
        "Save your notes first?",
        fmt::format("The {} tab has notes that are not saved.", games::gameOf(game).info().title),
        {{"Save", [then](Workbench& it) { save(it, then); }}, {"Do not save", then}, {"Cancel"}}));
}

void askForNewFile(Workbench& workbench, std::string title, const std::string& extension,
                   const OnPath& write) {
    const lesson::Document& document = workbench.tab().session.document();
    const std::string stem = document.path.empty() ? std::string(nameOf(document.lesson.setup.game))
                                                   : document.path.stem().string();
    const auto confirm = [extension, write](Workbench& it, fs::path path) {
        path += hasExtension(extension)(path) ? "" : extension;
        if (std::error_code ignored; !fs::exists(path, ignored)) {
            return write(it, path);
        }
        it.ask(choiceDialog(
            "Replace the file?",
            path.string() + " already exists. All that is in it, comments too, would be lost.",
            {{"Replace it", [write, path](Workbench& again) { write(again, path); }}, {"Cancel"}}));
    };
    workbench.ask(fileDialog({std::move(title), "Save", usualFolder(workbench) / (stem + extension),
                              hasExtension(extension), false, confirm}));
}

OnPath savingThen(const Action& then) {
    return [then](Workbench& it, const fs::path& path) {
        it.tab().session.save(path);
        addToRecent(it, path);
        it.say("Saved " + path.string());
        if (then) {
            then(it);
        }
    };
}

void quitFromTab(Workbench& workbench, std::size_t index) {
    if (index == games::allGames.size()) {
        return workbench.quit();
    }
    guardNotes(workbench, games::allGames.at(index),
               [index](Workbench& it) { quitFromTab(it, index + 1); });
}

} // namespace

void openDocument(Workbench& workbench, lesson::Document document) {
    const games::GameId game = document.lesson.setup.game;
    guardNotes(workbench, game, [game, document = std::move(document)](Workbench& it) {
        it.select(game);
        it.tab().open(document);
        if (!document.path.empty()) {
            addToRecent(it, document.path);
        }
    });
}

void openPaths(Workbench& workbench, const std::vector<fs::path>& paths) {
    if (std::error_code ignored;
        fs::is_directory(paths.at(0), ignored) || check::isSourceFile(paths[0])) {
        const check::Submission submission = check::submissionAt(paths);
        workbench.select(
            check::guessGame(submission).value_or(workbench.tab().session.game().info().id));
        return workbench.check(submission);
    }
    lesson::Loaded loaded = lesson::readLesson(paths[0]);
    openDocument(workbench, {std::move(loaded.lesson), fs::absolute(paths[0]), loaded.handWritten});
    workbench.say(joined(loaded.warnings, "\n"));
}

void askToOpen(Workbench& workbench) {
    workbench.ask(
        fileDialog({"Open a lesson", "Open", usualFolder(workbench) / "", hasExtension(".toml"),
                    false, [](Workbench& it, const fs::path& path) { openPaths(it, {path}); }}));
}

void askToCheck(Workbench& workbench) {
    workbench.ask(
        fileDialog({"Check my code", "Check", usualFolder(workbench) / "", check::isSourceFile,
                    true, [](Workbench& it, const fs::path& path) { openPaths(it, {path}); }}));
}

void save(Workbench& workbench, const Action& then) {
    const lesson::Document& document = workbench.tab().session.document();
    const Action overwrite = [then, path = document.path](Workbench& it) {
        savingThen(then)(it, path);
    };
    if (document.path.empty()) {
        askToSaveAs(workbench, then);
    } else if (document.handWritten) {
        workbench.ask(choiceDialog(
            "This file may be hand-written",
            "Saving over it drops its comments, and any keys that Glassbox does not know.",
            {{"Save under another name", [then](Workbench& it) { askToSaveAs(it, then); }},
             {"Save over it", overwrite},
             {"Cancel"}}));
    } else {
        overwrite(workbench);
    }
}

void askToSaveAs(Workbench& workbench, const Action& then) {
    askForNewFile(workbench, "Save the lesson", ".toml", savingThen(then));
}

void askToExport(Workbench& workbench, bool withCode) {
    askForNewFile(
        workbench, "Export a web page", ".html", [withCode](Workbench& it, const fs::path& path) {
            writeFile(path,
                      report::lessonPage(it.tab().session.lesson(),
                                         withCode ? report::Code::Shown : report::Code::LeftOut));
            it.say("Saved " + path.string());
        });
}

void askToSavePicture(Workbench& workbench, std::optional<Pane> pane) {
    askForNewFile(workbench, "Save a picture", ".png",
                  [pane](Workbench& it, const fs::path& path) { it.takePicture(path, pane); });
}

void askToQuit(Workbench& workbench) {
    quitFromTab(workbench, 0);
}

const std::vector<Choice>& builtInLessonChoices() {
    static const std::vector<Choice> choices = [] {
        std::vector<Choice> all;
        for (const EmbeddedFile& file : builtInLessons()) {
            const lesson::Lesson parsed =
                lesson::parseLesson(file.bytes, std::string(file.name)).lesson;
            all.push_back({parsed.title, [parsed](Workbench& it) { openDocument(it, {parsed}); }});
        }
        return all;
    }();
    return choices;
}

} // namespace glassbox::ui
