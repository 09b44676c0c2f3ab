// The real window, under Xvfb.
#include "base/words.h"
#include "lesson/lesson_file.h"
#include "support/catch.h"
#include "support/playing.h"
#include "support/shell.h"

#include <stb_image.h>

namespace glassbox::test {
namespace {

Finished underXvfb(std::vector<std::string> words) {
    // The graphics driver keeps memory until the process ends.
    words.insert(words.begin(),
                 {projectFile("tests/support/with_display"), "env", "ASAN_OPTIONS=detect_leaks=0"});
    return execute(words);
}

Finished playInWindow(const ScratchFolder& folder, const std::string& game,
                      const std::string& moves, const std::string& steps,
                      const std::string& layout = "us") {
    std::vector<std::string> command{"env",
                                     "LAYOUT=" + layout,
                                     projectFile("tests/app/play.sh"),
                                     program("glassbox"),
                                     folder.path(),
                                     game,
                                     moves};
    for (const auto& step : split(steps, ' ')) {
        command.push_back(step);
    }
    return underXvfb(command);
}

struct Picture {
    int width = 0;
    int height = 0;
    long darkPixels = 0;
};

Picture pictureIn(const std::filesystem::path& path) {
    Picture picture;
    stbi_uc* pixels = stbi_load(path.c_str(), &picture.width, &picture.height, nullptr, 1);
    picture.darkPixels = std::count_if(pixels, pixels + picture.width * picture.height,
                                       [](int grey) { return grey < 128; });
    stbi_image_free(pixels);
    return picture;
}

} // namespace

TEST_CASE("The window still draws after its fonts have changed several times") {
    const ScratchFolder folder;
    // The last keys only give the picture time to be saved.
    playInWindow(folder, "rps", "3", "ctrl+equal ctrl+equal ctrl+minus ctrl+0 ctrl+p Return r r r");
    CHECK(pictureIn(folder.path() / "rps.png").darkPixels > 2000);
}

TEST_CASE("Each game is played to its end in a real window, and the moves survive a kill") {
    using Case = std::tuple<std::string, std::string, std::string, std::string>;
    const auto [game, moves, steps, status] = GENERATE(
        Case{"rps", "3", "640,420 r 3", "You 2, computer 1, ties 0"},
        Case{"concentration", "6", "515,160 6 2 4 3 5", "Every pair found, in 3 attempts"},
        Case{"tictactoe3", "5", "520,290 1 1 2 1 1 2 Left Right 2 3", "X wins, with row 2"},
        Case{"tictactoe4", "7", "380,150 2 1 1 2 2 2 1 3 2 3 1 4", "X wins, with column 1"});
    const ScratchFolder folder;
    const Finished run = playInWindow(folder, game, moves, steps);
    INFO(game << run.err);
    const lesson::Lesson kept = lesson::parseLesson(run.out, "unsaved").lesson;
    CHECK(games::gameOf(kept.setup.game).status(kept.playMainLine().end()) == status);
}

TEST_CASE("On AZERTY, Ctrl with the minus key zooms out") {
    const ScratchFolder folder;
    // Key 15 is the 6 of a US keyboard, and 27 is R on both.
    playInWindow(folder, "rps", "1", "ctrl+15 27", "fr");
    CHECK_THAT(contentsOf(folder.path() / "config/glassbox/imgui.ini"), contains("Zoom=0."));
}

TEST_CASE("On a Russian keyboard, letter keys work by their places") {
    const ScratchFolder folder;
    // The places of R, P and S.
    CHECK_THAT(playInWindow(folder, "rps", "3", "27 33 39", "ru").out,
               contains(R"(["rock", "paper", "scissors"])"));
}

TEST_CASE("A screenshot has the size and the theme that were asked for") {
    const ScratchFolder folder;
    const std::string path = folder.path() / "é.png";
    const std::string theme = GENERATE("light", "dark");
    REQUIRE(underXvfb({program("glassbox"), "--game", "tictactoe4", "--moves", "2,1", "--theme",
                       theme, "--size", "1600x1000", "--screenshot", path})
                .status == 0);
    const Picture picture = pictureIn(path);
    CHECK(std::pair(picture.width, picture.height) == std::pair(1600, 1000));
    const auto ink = theme == "dark" ? 1600 * 1000 - picture.darkPixels : picture.darkPixels;
    CHECK(ink > 2000);
    CHECK(ink < 100'000);

    const Finished unwritable = underXvfb({program("glassbox"), "--screenshot", "/nowhere/a.png"});
    CHECK(unwritable.status == 2);
    CHECK_THAT(unwritable.err, contains("Cannot write /nowhere/a.png"));
}

TEST_CASE("Copy as command opens the same position") {
    lesson::Session session(documentOf({GameId::TicTacToe4, 9, {}, "swapped-xy"},
                                       "-1,2 raw:\"it's $HOME\" set:points[3]=1 2,1"));
    session.goToStep(session.cursor().step() - 5);
    const std::string flags = session.command().substr(std::string("glassbox").size());
    const auto step = flags.find(" --step ");
    CHECK(flags.substr(step) == " --step " + std::to_string(session.cursor().step()));
    CHECK_THAT(
        execute({"sh", "-c", shellWord(program("glassbox")) + " replay" + flags.substr(0, step)})
            .out,
        contains("it's $HOME") && contains("seed 9") && contains("points = {0, 0, 0, 1, 1, 0,"));
}

} // namespace glassbox::test
