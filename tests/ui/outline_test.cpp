// The outline of a lesson's notes.
#include "base/words.h"
#include "lesson/lesson_file.h"
#include "support/catch.h"
#include "support/playing.h"
#include "support/robot.h"
#include "support/shell.h"
#include "ui/imgui_versions.h"
#include "ui/widgets/touch.h"

#include <fmt/core.h>
#include <string>

namespace glassbox::test {
namespace {

/// One note after each of four moves, over and over. Their words are their numbers.
ui::Start numberedNotes(int count) {
    std::string text = "game = 'tictactoe4'\nmoves = ['1,1', '2,2', '3,3', '4,1']\n";
    for (int number = 1; number <= count; ++number) {
        text += fmt::format("[[note]]\nmove = {}\ntext = '{}'\n", (number - 1) % 4 + 1, number);
    }
    return {lesson::Document{lesson::parseLessonQuickly(text, "numbered")}};
}

std::string orderOfNotes(Robot& robot) {
    std::vector<std::string> words;
    for (const lesson::Note& note : robot.session().lesson().notes) {
        words.push_back(note.text);
    }
    return joined(words, " ");
}

ImVec2 wayBetween(Robot& robot, const std::string& from, const std::string& to) {
    return {0, robot.placeOf(to).centre().y - robot.placeOf(from).centre().y};
}

} // namespace

TEST_CASE("The outline comes with a new note, and never in full screen or by opening a lesson") {
    Robot robot(numberedNotes(2), {1366, 768});
    CHECK(!robot.sees("note 1"));
    robot.press("N X Ctrl+Enter");
    CHECK(robot.sees("note 3"));
    robot.press("F5 Shift+Delete Ctrl+Shift+Up");
    CHECK(!robot.sees("note 1"));
    CHECK(orderOfNotes(robot) == "1 x 2");
    robot.press("F11");
    robot.click("note 3");
    CHECK(robot.session().shownNote() == 2);
    CHECK(robot.session().cursor().move() == 2);
    robot.click("hide the outline");
    CHECK(!robot.sees("note 1"));
}

TEST_CASE("Each change in the outline is one step of undo, which returns to its note") {
    Robot robot(numberedNotes(4), {1366, 768});
    robot.press("=");
    robot.click("note 2");
    const std::vector<lesson::Note> before = robot.session().lesson().notes;
    std::string order;
    std::size_t shown = 0;
    SECTION("a drag down") {
        robot.drag("note 2", wayBetween(robot, "note 2", "note 4"));
        order = "1 3 4 2";
        shown = 3;
    }
    SECTION("a drag up, past the top") {
        robot.drag("note 3", wayBetween(robot, "note 3", "hide the outline"));
        order = "3 1 2 4";
    }
    SECTION("a finger's drag") {
        robot.tap("note 1");
        robot.tap("note 2");
        CHECK(!ui::isDraggableAt(robot.placeOf("note 2").centre()));
        robot.swipe(robot.placeOf("grip 2").centre(), wayBetween(robot, "grip 2", "grip 1"));
        order = "2 1 3 4";
    }
    SECTION("keys") {
        robot.press("Ctrl+Shift+Down");
        order = "1 3 2 4";
        shown = 2;
    }
    SECTION("a copy") {
        robot.click("Copy this note");
        order = "1 2 2 3 4";
        shown = 2;
    }
    SECTION("a deletion") {
        robot.click("Delete this note");
        order = "1 3 4";
        shown = 1;
    }
    SECTION("an edit") {
        robot.click(GENERATE("Edit this note", "note 2")); // A second click is a double one.
        robot.press("B Ctrl+Enter");
        order = "1 2b 3 4";
        shown = 1;
    }
    CHECK(orderOfNotes(robot) == order);
    CHECK(robot.session().shownNote() == shown);
    robot.click("Undo");
    CHECK(robot.session().lesson().notes == before);
    CHECK(robot.session().shownNote() == 1);
    robot.click("Redo");
    CHECK(orderOfNotes(robot) == order);
    CHECK(robot.session().shownNote() == shown);
}

TEST_CASE("A note that is let go far from the outline stays where it was") {
    Robot robot(numberedNotes(4), {1366, 768});
    robot.press("=");
    robot.drag("note 1", {600, wayBetween(robot, "note 1", "note 3").y});
    CHECK(orderOfNotes(robot) == "1 2 3 4");
}

TEST_CASE("The chosen note moves to the very step and bug on the screen") {
    Robot robot(numberedNotes(2), {1366, 768});
    robot.press("= End Ctrl+B Up Up Up");
    REQUIRE(!robot.session().shownNote());
    const trace::StepId step = robot.session().cursor().step();
    robot.click("Move this note to the present step");
    robot.click("note 2");
    CHECK(robot.session().cursor().setup().bug.empty());
    robot.click("note 1");
    CHECK(robot.session().cursor().step() == step);
    CHECK(robot.session().cursor().setup().bug == "mark-by-value");
    robot.press("Ctrl+Z");
    robot.click("note 1");
    CHECK(robot.session().cursor().move() == 1);
}

TEST_CASE("Of a thousand notes, the outline draws and checks only those in view") {
    Robot robot(numberedNotes(1000), {1366, 768});
    robot.state().tab().session.showNote(899);
    robot.press("=");
    CHECK(robot.sees("note 900"));
    CHECK(!robot.sees("note 880"));
    CHECK(robot.tab().panes.outline.warnings.size() < 40);

    // Held above the list, a note is carried past those that were out of view.
    const ImVec2 start = robot.placeOf("note 900").centre();
    const ImVec2 above(start.x, robot.placeOf("hide the outline").centre().y);
    for (int frame = 0; frame < 60; ++frame) {
        ui::injectMouse(frame < 2 ? start : above, frame > 0);
        robot.frame();
    }
    ui::injectMouse(above, false);
    robot.settle();
    const std::size_t index = robot.session().shownNote().value();
    CHECK(index < 885);
    CHECK(robot.session().lesson().notes.at(index).text == "900");
}

TEST_CASE("On a phone the outline waits to be asked for, and takes the place of the panes") {
    Robot robot(numberedNotes(3), {360, 640});
    robot.press("N X Ctrl+Enter");
    CHECK(!robot.sees("note 1"));
    robot.press("=");
    robot.tap("note 1");
    robot.tap("Move this note down");
    CHECK(orderOfNotes(robot) == "x 1 2 3");
    CHECK(!robot.sees("cell 1,1"));
    robot.tap("hide the outline");
    CHECK(!robot.sees("note 1"));
}

} // namespace glassbox::test
