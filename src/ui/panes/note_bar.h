// The lesson's note, and any question, large enough for the back of a hall.
#pragma once

#include "ui/state/context.h"

#include <optional>
#include <string>
#include <tuple>

namespace glassbox::ui {

/// The open question, with its choices and any verdict. Returns the height, which on a slide is the
/// same before and after the answer. With no `corner` it only measures.
float writeQuestion(const Context& context, std::optional<ImVec2> corner, float width);

class NoteBar {
public:
    /// Takes what this note needs off the bottom of the area. It is for a phone and for a quiz,
    /// which have no slides.
    void drawBelow(const Context& context, Rect& area);
    /// Takes a bar off the top that has one height, and one size of text, all through the lesson.
    /// Any question follows it.
    void drawOnSlide(const Context& context, float leastScale, float mostScale, Rect& area);

private:
    /// Why the note that shows has lost its place or its change. Empty if it has not.
    const std::string& warningIn(const Context& context);
    void fitLesson(const Context& context, ImVec2 room, float leastScale, float mostScale);

    std::tuple<TabId, int, std::optional<std::size_t>, const void*> warningFor_;
    std::tuple<TabId, int, float, float, float, float> fittedFor_;
    float scale_ = 1;
    float height_ = 0; ///< Of the longest note.
};

} // namespace glassbox::ui
