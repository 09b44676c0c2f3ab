// Writing notes, and the rest of a lesson, with no text editor.
#include "lesson/lesson_file.h"
#include "lesson/term.h"
#include "support/catch.h"
#include "support/playing.h"
#include "support/robot.h"
#include "support/robot_programs.h"
#include "support/shell.h"
#include "ui/state/commands.h"
#include "ui/widgets/editor/prose_field.h"
#include "ui/widgets/paint.h"

#include <string>

namespace glassbox::test {
namespace {

constexpr const char* doubling = R"(#include <iostream>
void twice(int& n) {
    n = n * 2;
}
int main() {
    int a = 21;
    twice(a);
    std::cout << a << "\n";
}
)";

using Words = std::vector<std::string>;

std::string draftedText(Robot& robot) {
    const auto draft = robot.workbench().draft();
    return draft ? draft->note->text : "";
}

void openLessonDialog(Robot& robot) {
    robot.click("menu Edit");
    robot.click("menu " + ui::commandOf(ui::CommandId::LessonSettings).name);
}

} // namespace

TEST_CASE("Rows break after spaces, and inside a word only if they must") {
    Robot robot;
    const auto rowsOf = [](const std::string& text, float letters) {
        Words rows;
        for (const ui::WrappedRow& row : wrappedRows(ui::Lines(text), ui::Face::Code,
                                                     measure(ui::Face::Code, "m").x * letters)) {
            rows.push_back(text.substr(row.start, row.end - row.start));
        }
        return rows;
    };
    CHECK(rowsOf("one two three\n\nfour", 7.5F) == Words{"one two ", "three", "", "four"});
    CHECK(rowsOf("a abcdefghij", 4.5F) == Words{"a ", "abcd", "efgh", "ij"});
    CHECK(rowsOf("ab", 0) == Words{"a", "b"});
}

TEST_CASE("A note's text wraps, and has a caret, a selection, a clipboard and an undo") {
    Robot robot({}, {500, 600});
    robot.press("N");
    CHECK(robot.workbench().wantsText());
    const float height = robot.placeOf("note text").height();
    const std::string words = repeated("word ", 60) + "end";
    robot.type(words);
    CHECK(robot.placeOf("note text").height() > height);

    robot.press("Home X");
    const std::size_t lastRow = draftedText(robot).find('x');
    CHECK(lastRow > 200);
    CHECK(lastRow % 5 == 0);
    robot.press("Up Y");
    CHECK(draftedText(robot).find('y') < lastRow - 20);
    robot.press("Ctrl+Z Ctrl+Z");
    CHECK(draftedText(robot) == words);

    robot.press("Ctrl+End Ctrl+Shift+Left Ctrl+X Ctrl+Home Ctrl+V Enter");
    CHECK(draftedText(robot) == "end\n" + repeated("word ", 60));
    robot.drag("note text", {-1000, -1000});
    robot.press("Z");
    CHECK(draftedText(robot).starts_with("z"));
    CHECK(draftedText(robot).size() < 200);
}

TEST_CASE("The note's buttons stay in a small window, however long its text") {
    Robot robot({.zoom = 2}, {1280, 720});
    robot.press("N");
    robot.type(repeated("many words ", 300));
    CHECK(robot.placeOf("Keep it").max.y < 720);
    CHECK(robot.placeOf("note text").max.y < robot.placeOf("Keep it").min.y); // At the caret.
    robot.click("Keep it");
    CHECK(robot.session().lesson().notes.size() == 1);
}

TEST_CASE("A note keeps the panes that show, and its bug is chosen and dropped") {
    Robot robot({documentOf({GameId::TicTacToe4}, "2,1")});
    robot.press("A N");
    robot.click("mark swaps x and y");
    robot.click("Keep it");
    CHECK(robot.session().lesson().notes.at(0).panes == Words{"arrays"});
    CHECK(robot.session().cursor().setup().bug == "swapped-xy");
    CHECK(robot.session().lesson().setup.bug.empty());
    robot.press("E");
    robot.click("no bug");
    robot.click("Keep it");
    CHECK(!robot.session().lesson().notes.at(0).bug);
}

TEST_CASE("An edit to the code, then a note, is saved and reopened whole") {
    const ScratchFolder folder;
    const auto path = folder.write("twice.cpp", doubling);
    Robot robot({}, {1366, 768});
    robot.drop(path);
    robot.press("Esc W Down");
    robot.click("Add a note here");
    robot.type("With it");
    robot.click("how often a loop runs");
    CHECK(robot.sees("warning"));
    robot.click("what is printed");
    CHECK(!robot.sees("warning"));
    robot.press("Tab");
    robot.type("21\n42\nnothing");
    CHECK(robot.sees("preview B) 42 (the answer)"));
    robot.click("Keep it");

    retypeLine(robot, 2, "void twice(int n) {");
    robot.press("Esc Down");
    const trace::StepId step = robot.session().cursor().step();
    robot.press("N");
    robot.type("Without it");
    robot.click("what is printed");
    const bool isForAll = GENERATE(false, true);
    if (isForAll) {
        robot.click("for the whole lesson");
    }
    const lesson::Document afterKill = robot.session().documentWith(*robot.workbench().draft());
    CHECK(afterKill.lesson.notes.at(1).changes.empty() == isForAll);
    robot.click("Keep it");
    robot.press("Ctrl+S Enter");
    CHECK((contentsOf(path) == doubling) == !isForAll);
    robot.press("Ctrl+W");
    REQUIRE(!robot.tab().isProgram());

    std::filesystem::remove(path);
    robot.drop(folder.path() / "twice.toml");
    const auto answer = [&] {
        const lesson::Question& question = robot.session().question().value().question;
        return question.choices.at(question.answer);
    };
    CHECK(robot.session().question().value().question.choices == Words{"21", "42", "nothing"});
    CHECK(answer() == (isForAll ? "21" : "42"));
    robot.press("PageDown PageDown");
    CHECK(robot.session().lesson().notes.at(robot.session().shownNote().value()).text ==
          "Without it");
    CHECK(robot.session().cursor().step() == step);
    CHECK(answer() == "21");

    robot.press("E");
    CHECK(robot.sees("Drop the change") == !isForAll);
    if (!isForAll) {
        robot.click("Drop the change");
        robot.click("Keep it");
        CHECK(codeOf(robot) == doubling);
        CHECK(answer() == "42");
    }
}

TEST_CASE("A click does not skip a question whose code is still being built") {
    Robot robot;
    robot.workbench().events().dropped = {projectFile("tests/lesson/stored/format-2-notes.toml")};
    robot.frame();
    robot.press("PageDown");
    CHECK(robot.session().shownNote() == 0);
    CHECK(robot.session().hidesFuture());
    robot.press("PageDown PageDown");
    CHECK(robot.session().shownNote() == 1);
}

TEST_CASE("The outline, and saving, say that a note has lost its place") {
    const ScratchFolder folder;
    Robot robot({}, {1366, 768});
    robot.drop(folder.write("twice.cpp", doubling));
    robot.press("Esc W Down Down");
    const unsigned line = cursorLineOf(robot);
    robot.press("N X Ctrl+Enter");
    CHECK(robot.tab().panes.outline.warnings.at(0).empty());
    retypeLine(robot, static_cast<int>(line), "");
    robot.press("Backspace");
    CHECK_THAT(robot.tab().panes.outline.warnings.at(0), contains("lost its place"));
    robot.press("Ctrl+S Enter");
    CHECK_THAT(robot.state().message.text, contains("Look at note 1"));

    // Straight from the code, after which the keys are the window's again.
    retypeLine(robot, 1, "#include <iostream>");
    robot.press("Ctrl+Shift+Enter Y Ctrl+Enter PageUp");
    CHECK(robot.session().lesson().notes.size() == 2);
    CHECK(!robot.workbench().wantsText());
}

TEST_CASE("A lesson gets its title, and its branches are named, chosen and deleted") {
    Robot robot({documentOf({GameId::TicTacToe4}, "1,1 2,2")});
    robot.press("N X Ctrl+Enter Shift+Left 3 3 Shift+Left 4 4");
    openLessonDialog(robot);
    robot.type("Corners");
    robot.click("line of play 2");
    robot.click("branch name");
    robot.type("far");
    robot.click("line of play 1"); // That keeps the name, and a branch with a name comes first.
    robot.click("line of play 2");
    robot.click("Delete it");
    const auto text = [&] { return textOf(robot.session().lesson()); };
    CHECK_THAT(text(), contains("title = \"Corners\""));
    CHECK_THAT(text(), contains("name = \"far\"\nafter = 1\nmoves = [\"4,4\"]"));
    CHECK_THAT(text(), !contains("3,3"));
    CHECK(robot.tab().board()->position(robot.tab().moment()).at(15) == solver::Mark::O);

    robot.click("line of play 1");
    robot.click("Make it the main line");
    CHECK_THAT(text(), contains("moves = [\"1,1\", \"4,4\"]"));
    robot.click("line of play 1");
    robot.click("Delete it");
    CHECK_THAT(robot.state().message.text, contains("Note 1 is on this branch"));
    robot.press("Esc Ctrl+Z Ctrl+Z");
    CHECK_THAT(text(), contains("moves = [\"1,1\", \"2,2\"]"));
    CHECK_THAT(text(), contains("3,3"));
}

TEST_CASE("A lesson's computer is chosen, and its moves stay") {
    Robot robot({documentOf({GameId::TicTacToe3}, "1,1")});
    openLessonDialog(robot);
    robot.click("moves second");
    robot.click("Done");
    CHECK(robot.session().cursor().setup().computer == games::Computer::Second);
    CHECK(robot.tab().board()->position(robot.tab().moment()).at(4) == solver::Mark::O);
    robot.press("Ctrl+Z");
    CHECK(robot.session().cursor().setup().computer == games::Computer::None);
}

TEST_CASE("A program gets a data file, which is kept inside its lesson or beside it") {
    const ScratchFolder folder;
    Robot robot({}, {1366, 768});
    robot.drop(folder.write("read.cpp", R"(#include <fstream>
#include <iostream>
int main() {
    int n = 0;
    std::ifstream("n.txt") >> n;
    std::cout << n;
})"));
    openLessonDialog(robot);
    robot.click("Write a new file…");
    robot.type("../n.txt\n57");
    robot.click("Keep it");
    CHECK_THAT(robot.state().message.text, contains("cannot be a file's name"));
    robot.press("Tab Home Delete Delete Delete Ctrl+Enter");
    CHECK(consoleOf(robot) == "57");
    robot.click("beside the lesson n.txt");
    CHECK_THAT(robot.state().message.text, contains("Save the lesson first"));
    robot.press("Esc Ctrl+Shift+S Enter");
    CHECK_THAT(contentsOf(folder.path() / "read.toml"), contains("57'''"));

    const bool isTaken = GENERATE(false, true);
    if (isTaken) {
        folder.write("n.txt", "another's");
    }
    openLessonDialog(robot);
    robot.click("beside the lesson n.txt");
    robot.press("Esc Ctrl+S");
    CHECK(contentsOf(folder.path() / "n.txt") == (isTaken ? "another's" : "57"));
    const lesson::Lesson saved = lesson::readLesson(folder.path() / "read.toml").lesson;
    CHECK(saved.filesBeside.contains("n.txt") == !isTaken);
    CHECK(saved.setup.program->dataFiles.at(0).text == "57");
}

TEST_CASE("A lesson's second file is unstepped, made data and removed") {
    const std::string text = R"(format = 2
game = "program"
[[file]]
name = "main.cpp"
text = "int main() {}"
[[file]]
name = "more.cpp"
text = "int more;"
)";
    Robot robot({lesson::Document{lesson::parseLesson(text, "two").lesson}});
    const auto saved = [&] { return textOf(robot.session().lesson()); };
    openLessonDialog(robot);
    robot.click("stepped more.cpp");
    CHECK_THAT(saved(), contains("name = \"more.cpp\"\nstepped = false"));
    robot.click("code more.cpp");
    CHECK_THAT(saved(), contains("name = \"more.cpp\"\nkind = \"data\"\ntext"));
    robot.click("Remove… more.cpp");
    CHECK_THAT(saved(), contains("more.cpp"));
    robot.click("Yes, remove it more.cpp");
    CHECK_THAT(saved(), !contains("more.cpp"));
    CHECK(robot.session().isUpToDate());
}

TEST_CASE("The list of lessons is in the term's order, and the last is reached by keys") {
    Robot robot({}, GENERATE(ImVec2(1280, 720), ImVec2(360, 640)));
    const auto& all = lesson::term();
    robot.press("L");
    CHECK(robot.placeOf(std::string(all[0].title)).max.y <=
          robot.placeOf(std::string(all[1].title)).min.y);
    robot.press("Up");
    CHECK(robot.sees(std::string(all.back().title)));
    robot.press("Enter");
    CHECK(robot.session().lesson().title == all.back().title);
    const auto tabs = std::distance(robot.state().tabs.begin(), robot.state().tabs.end());
    robot.openLesson(all.back().fileName);
    CHECK(std::distance(robot.state().tabs.begin(), robot.state().tabs.end()) == tabs);
}

} // namespace glassbox::test
