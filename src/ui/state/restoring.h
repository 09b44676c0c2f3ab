// What is said at the start about the work that a killed Glassbox left.
#pragma once

#include "lesson/recovery.h"

namespace glassbox::ui {

class Workbench;

/// Says where the files are that cannot be read, and then offers to restore the others. False if
/// there is nothing of either kind.
bool offerToRestore(Workbench& workbench, lesson::Recovery& recovery);

} // namespace glassbox::ui
