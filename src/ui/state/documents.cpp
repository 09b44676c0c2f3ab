#include "ui/state/documents.h"

#include "base/files.h"
#include "base/words.h"
#include "lesson/lesson_file.h"
#include "report/lesson_page.h"
#include "ui/shell/workbench.h"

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

/// Goes on at once if the tab has no unsaved work.
void guardWork(Workbench& workbench, games::GameId game, const Action& then) {
    const lesson::Session& session = workbench.tabOf(game).session;
    if (!session.hasUnsavedWork()) {
        return then(workbench);
    }
    const lesson::Document& document = session.document();
    const std::string name = document.path.filename();
    workbench.select(game);
    workbench.ask(choiceDialog(
        "Save your work first?",
        name.empty()
            ? fmt::format("The {} tab has notes that are not saved.", session.game().info().title)
            : name + (document.unsaved ? " has changes that are not saved."
                                       : " has been moved or deleted since it was opened."),
        {{"Save", [then](Workbench& it) { save(it, then); }}, {"Do not save", then}, {"Cancel"}}));
}

/// The name of the tab's file, or else of its game.
fs::path usualFile(const Workbench& workbench, const std::string& extension) {
    const lesson::Document& document = workbench.tab().session.document();
    const std::string stem = document.path.empty() ? std::string(nameOf(document.lesson.setup.game))
                                                   : document.path.stem().string();
    return usualFolder(workbench) / (stem + extension);
}

void askForNewFile(Workbench& workbench, std::string title, const fs::path& offered,
                   const OnPath& write) {
    const std::string extension = offered.extension();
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
    workbench.ask(
        fileDialog({std::move(title), "Save", offered, hasExtension(extension), false, confirm}));
}

OnPath savingThen(const Action& then) {
    return [then](Workbench& it, const fs::path& path) {
        it.tab().session.save(path);
        it.tab().noticedVersion.reset();
        addToRecent(it, path);
        it.say("Saved " + path.string());
        if (then) {
            then(it);
        }
    };
}

void askToSaveCopy(Workbench& workbench, const Action& then) {
    fs::path unused = usualFile(workbench, ".toml");
    std::error_code ignored;
    for (int number = 2; fs::exists(unused, ignored); ++number) {
        unused = usualFile(workbench, fmt::format("-{}.toml", number));
    }
    askForNewFile(workbench, "Save this window's version", unused, savingThen(then));
}

struct Opened {
    lesson::Document document;
    std::string warnings;
};

Opened readDocument(const fs::path& path) {
    // Taken first, so that a change during the reading is noticed afterwards.
    const auto version = versionOfFile(path);
    lesson::Loaded loaded = lesson::readLesson(path);
    return {{std::move(loaded.lesson), fs::absolute(path), loaded.handWritten, false, version},
            joined(loaded.warnings, "\n")};
}

/// Gives up the tab's version for the file's.
void reloadFile(Workbench& workbench) {
    Tab& tab = workbench.tab();
    Opened opened = readDocument(tab.session.document().path);
    const std::string name = opened.document.path.filename();
    if (const games::Setup setup = tab.session.lesson().setup;
        setup.game == opened.document.lesson.setup.game) {
        tab.reload(std::move(opened.document));
    } else {
        tab.open({{"", setup}});
        openDocument(workbench, std::move(opened.document));
    }
    workbench.say(std::string(
        trimmed(fmt::format("{} has changed, and was loaded again.\n{}", name, opened.warnings))));
}

/// `then` follows once the user has settled it.
void askWhichVersion(Workbench& workbench, const Action& then) {
    const fs::path path = workbench.tab().session.document().path;
    workbench.tab().noticedVersion = versionOfFile(path);
    const auto takeFile = [then](Workbench& it) {
        reloadFile(it);
        if (then) {
            then(it);
        }
    };
    workbench.ask(choiceDialog(
        "The file has changed",
        fmt::format("An editor or another window has changed {}. This window has a different "
                    "version, which is not saved.",
                    path.filename().string()),
        {{"Keep both: save mine under another name",
          [then](Workbench& it) { askToSaveCopy(it, then); }},
         {"Load the file, and lose my changes", takeFile},
         {"Save mine, and lose the file's changes",
          [then, path](Workbench& it) { savingThen(then)(it, path); }},
         {"Decide later"}}));
}

void quitFromTab(Workbench& workbench, std::size_t index) {
    if (index == games::allGames.size()) {
        return workbench.quit();
    }
    guardWork(workbench, games::allGames.at(index),
              [index](Workbench& it) { quitFromTab(it, index + 1); });
}

} // namespace

void openDocument(Workbench& workbench, lesson::Document document) {
    const games::GameId game = document.lesson.setup.game;
    guardWork(workbench, game, [game, document = std::move(document)](Workbench& it) {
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
    Opened opened = readDocument(paths[0]);
    openDocument(workbench, std::move(opened.document));
    workbench.say(opened.warnings);
}

void undo(Workbench& workbench) {
    const Action goBack = [](Workbench& it) {
        it.tab().session.undo();
        it.tab().noticedVersion.reset();
    };
    const lesson::Session& session = workbench.tab().session;
    session.undoClosesDocument() ? guardWork(workbench, session.game().info().id, goBack)
                                 : goBack(workbench);
}

bool hasNewFileVersion(const Tab& tab) {
    const auto version = versionOfFile(tab.session.document().path);
    return version && version != tab.session.document().fileVersion &&
           version != tab.noticedVersion;
}

void followFile(Workbench& workbench) {
    Tab& tab = workbench.tab();
    if (tab.session.document().unsaved) {
        return askWhichVersion(workbench, {});
    }
    // If it has a mistake in it, that is said once, and the tab stays as it is.
    tab.noticedVersion = versionOfFile(tab.session.document().path);
    reloadFile(workbench);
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
        it.tab().session.fileHasChanged() ? askWhichVersion(it, then) : savingThen(then)(it, path);
    };
    if (document.path.empty()) {
        askToSaveAs(workbench, then);
    } else if (document.handWritten && !workbench.tab().session.fileHasChanged()) {
        workbench.ask(choiceDialog(
            "This file may be hand-written",
            "Saving over it drops its comments, and any keys that Glassbox does not know.",
            {{"Save under another name", [then](Workbench& it) { askToSaveCopy(it, then); }},
             {"Save over it", overwrite},
             {"Cancel"}}));
    } else {
        overwrite(workbench);
    }
}

void askToSaveAs(Workbench& workbench, const Action& then) {
    askForNewFile(workbench, "Save the lesson", usualFile(workbench, ".toml"), savingThen(then));
}

void askToExport(Workbench& workbench, bool withCode) {
    askForNewFile(workbench, "Export a web page", usualFile(workbench, ".html"),
                  [withCode](Workbench& it, const fs::path& path) {
                      writeFile(path, report::lessonPage(it.tab().session.lesson(),
                                                         withCode ? report::Code::Shown
                                                                  : report::Code::LeftOut));
                      it.say("Saved " + path.string());
                  });
}

void askToSavePicture(Workbench& workbench, std::optional<Pane> pane) {
    askForNewFile(workbench, "Save a picture", usualFile(workbench, ".png"),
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
