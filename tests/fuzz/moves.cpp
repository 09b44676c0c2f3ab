// The first byte chooses the game. Whatever parses must come back the same from its own notation.
#include "base/bad_input.h"
#include "lesson/lesson.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace glassbox;
    if (size == 0) {
        return 0;
    }
    const games::GameId id =
        games::allGames.at(static_cast<unsigned char>(bytes[0]) % games::allGames.size());
    std::vector<games::Move> moves;
    try {
        moves = parseMoves(gameOf(id), {bytes + 1, size - 1});
        lesson::lessonOf({id}, moves);
    } catch (const BadInput&) {
        return 0;
    }
    std::string notation;
    for (const games::Move& move : moves) {
        notation += move.text + " ";
    }
    if (!std::ranges::equal(parseMoves(gameOf(id), notation), moves, {}, &games::Move::typed,
                            &games::Move::typed)) {
        std::abort();
    }
    return 0;
}
