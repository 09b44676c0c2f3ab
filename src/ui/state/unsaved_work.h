// Keeps every tab's unsaved work safe from a kill, and offers what a killed Glassbox left.
#pragma once

#include "lesson/recovery.h"
#include "ui/state/app_state.h"

#include <optional>
#include <set>
#include <string>

namespace glassbox::ui {

class UnsavedWork {
public:
    /// With the note that is being typed for the current tab, if any. True if keeping has just
    /// begun or ceased to fail, which it then says.
    bool keep(AppState& state, const std::optional<lesson::NoteDraft>& draft);
    bool isFailing() const { return failing_; }

private:
    std::set<std::string> keys_;
    bool failing_ = false;
};

/// Says where the files are that cannot be read, and then offers to restore the others. False if
/// there is nothing of either kind.
bool offerToRestore(AppState& state);

} // namespace glassbox::ui
