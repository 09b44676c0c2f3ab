#pragma once

#include "ui/dialogs/dialog.h"

#include <memory>

namespace glassbox::app {

/// Browses this machine's folders.
std::unique_ptr<ui::Dialog> fileDialog(ui::FileRequest request);

} // namespace glassbox::app
