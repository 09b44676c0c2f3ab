#pragma once

#include "lesson/cursor.h"

namespace glassbox::lesson {

/// Throws BadInput unless the moves can follow the cursor's own. A what-if is tried out.
void checkMoves(const Timeline& timeline, const Cursor& cursor, const std::vector<Move>& moves,
                PlaybackCache& playbacks);

} // namespace glassbox::lesson
