// What each key does in the editor.
#pragma once

#include "ui/widgets/editor/edited_text.h"

#include <string_view>

namespace glassbox::ui {

/// Keys are named as in Events::keys, where those that type a letter are included.
bool isEditorKey(std::string_view key);
/// False if the key does nothing. `page` is the number of lines that PageDown moves.
bool pressEditorKey(EditedText& text, std::string_view key, long page);

} // namespace glassbox::ui
