// Following what an editor, or another window, does to a tab's lesson file or code.
#pragma once

#include "ui/state/app_state.h"

namespace glassbox::ui {

bool hasFilesToFollow(const Tab& tab);
/// Whether any has a version that the user has not heard of yet. It reads them.
bool hasOutsideChanges(const Tab& tab);
/// Reloads the files of the current tab, or asks if the tab has changes of its own.
void followOutsideChanges(AppState& state);

/// `then` follows once the user has settled it.
void askWhichLessonVersion(AppState& state, const Callback& then);
void askWhichCodeVersion(AppState& state, const Callback& then);

} // namespace glassbox::ui
