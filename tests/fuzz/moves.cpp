// The first byte chooses a game or a program. Whatever parses must come back the same from its own
// notation.
#include "base/bad_input.h"
#include "games/user_program.h"
#include "lesson/lesson.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace glassbox;
    if (size == 0) {
        return 0;
    }
    const std::size_t choice = static_cast<unsigned char>(bytes[0]) % (games::allGames.size() + 1);
    const games::Setup setup = choice < games::allGames.size()
                                   ? games::Setup{games::allGames.at(choice)}
                                   : games::setupOf({{{{"main.cpp", ""}}}});
    std::vector<games::Move> moves;
    try {
        moves = parseMoves(gameOf(setup), {bytes + 1, size - 1});
        lesson::lessonOf(setup, moves);
    } catch (const BadInput&) {
        return 0;
    }
    std::string notation;
    for (const games::Move& move : moves) {
        notation += move.text + " ";
    }
    if (!std::ranges::equal(parseMoves(gameOf(setup), notation), moves, {}, &games::Move::typed,
                            &games::Move::typed)) {
        std::abort();
    }
    return 0;
}
