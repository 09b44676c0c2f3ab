// Whatever opens must present, save, and open again with as many moves and notes.
#include "base/bad_input.h"
#include "lesson/lesson_file.h"
#include "lesson/session.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace glassbox;
    lesson::Lesson opened;
    try {
        opened = lesson::parseLesson({bytes, size}, "fuzz").lesson;
    } catch (const BadInput&) {
        return 0;
    }
    lesson::Session session({opened});
    for (int press = 0; press < 12; ++press) {
        session.page(trace::Direction::Forward);
    }
    const lesson::Lesson again = lesson::parseLesson(textOf(opened), "again").lesson;
    if (again.timeline.moveCount() != opened.timeline.moveCount() ||
        again.notes.size() != opened.notes.size()) {
        std::abort();
    }
    return 0;
}
