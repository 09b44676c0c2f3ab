// Opening, saving and closing, with the questions that keep work from being lost.
#pragma once

#include "ui/dialogs/dialog.h"

namespace glassbox::ui {

/// In its game's tab.
void openDocument(Workbench& workbench, lesson::Document document);
/// A lesson, or else a student's code.
void openPaths(Workbench& workbench, const std::vector<std::filesystem::path>& paths);
/// Asks first, if that would close a document with unsaved work.
void undo(Workbench& workbench);
void askToOpen(Workbench& workbench);
void askToCheck(Workbench& workbench);

/// Whether something else has changed the tab's file, and the user has not heard of it yet.
bool hasNewFileVersion(const Tab& tab);
/// Reloads the file of the tab that shows, or asks if the tab has changes of its own.
void followFile(Workbench& workbench);

/// `then` follows only if it was saved.
void save(Workbench& workbench, const Action& then = {});
void askToSaveAs(Workbench& workbench, const Action& then = {});
void askToExport(Workbench& workbench, bool withCode);
void askToSavePicture(Workbench& workbench, std::optional<Pane> pane);
void askToQuit(Workbench& workbench);

const std::vector<Choice>& builtInLessonChoices();

} // namespace glassbox::ui
