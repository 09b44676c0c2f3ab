// Changing a program, in its tab or in another editor.
#include "support/catch.h"
#include "support/remembering_host.h"
#include "support/robot.h"
#include "support/robot_programs.h"
#include "support/shell.h"

#include <optional>
#include <string>

namespace glassbox::test {
namespace {

std::string summingWith(const std::string& from, const std::string& to) {
    std::string code = summing;
    return code.replace(code.find(from), from.size(), to);
}

} // namespace

TEST_CASE("An edit replays the input and returns to the same place, and only saving writes it") {
    const ScratchFolder folder;
    const auto path = folder.write("sum.cpp", summing);
    Robot robot;
    robot.drop(path);
    robot.type("3\n4\n");
    robot.click("gutter 5");
    robot.press("Shift+F8");
    const std::string edited =
        summingWith("total = total + number;", "// Twice\n    total = total + 2 * number;");

    SECTION("in the tab") {
        retypeLine(robot, 5, "// Twice\ntotal = total + 2 * number;");
        CHECK(!robot.state().settings.dark);
        CHECK(contentsOf(path) == summing);
        robot.press("Ctrl+S Esc");
        robot.press("Up Down");
    }
    SECTION("elsewhere") {
        folder.write("sum.cpp", edited);
        CHECK(robot.wakes());
    }
    CHECK(codeOf(robot) == edited);
    CHECK(contentsOf(path) == edited);
    CHECK(sentenceOf(robot) == "`total` was 6 and is now 14.");
    CHECK(!robot.session().hasUnsavedWork());
    CHECK(!robot.wakes());
}

TEST_CASE("A breakpoint stays with its line while lines are added and removed above it") {
    const ScratchFolder folder;
    Robot robot;
    robot.drop(folder.write("sum.cpp", summing));
    robot.click("gutter 2");
    robot.click("gutter 5");
    retypeLine(robot, 3, "int total = 0;\n\n");
    CHECK(robot.tab().panes.breakpoints == std::set<trace::Line>{{"sum.cpp", 2}, {"sum.cpp", 7}});
    robot.press("Backspace");
    CHECK(robot.tab().panes.breakpoints == std::set<trace::Line>{{"sum.cpp", 2}, {"sum.cpp", 6}});
}

TEST_CASE("A compile error is shown in its own file, where it can be mended") {
    const ScratchFolder folder;
    folder.write("twice.h", "int twice(int n);\n");
    folder.write("twice.cpp", "#include \"twice.h\"\nint twice(int n) {\n    return 2 * m;\n}\n");
    Robot robot;
    robot.drop(folder.write(
        "main.cpp",
        "#include \"twice.h\"\n#include <iostream>\nint main() { std::cout << twice(21); }\n"));
    REQUIRE(robot.session().compileError() != nullptr);
    robot.press("W Down Space N End");
    robot.click("compile error");
    robot.press("Delete N");
    CHECK(!robot.sees("compile error"));
    CHECK(consoleOf(robot) == "42");
    robot.click("Save");
    CHECK_THAT(contentsOf(folder.path() / "twice.cpp"), contains("2 * n;"));
}

TEST_CASE("A folder's tab has its name, and a menu for the files that do not fit") {
    const ScratchFolder folder;
    std::string includes;
    for (int i = 1; i < 10; ++i) {
        const std::string header = "function_number_" + std::to_string(i) + ".h";
        folder.write("lab 6/" + header, "");
        includes += "#include \"" + header + "\"\n";
    }
    folder.write("lab 6/main.cpp", includes + "int main() {}");
    Robot robot;
    robot.drop(folder.path() / "lab 6/");
    CHECK(robot.tab().title() == "lab 6");
    robot.click("more…");
    robot.click("function_number_9.h");
    robot.click("editor");
    robot.type("// Nine");
    CHECK(unsavedCode(robot.session().document()) ==
          std::vector<std::string>{"function_number_9.h"});
}

TEST_CASE("Unsaved code is asked about, and survives a kill") {
    const ScratchFolder folder;
    const app::UserFolders folders{.state = folder.path() / "state"};
    const auto path = folder.write("sum.cpp", summing);
    const std::string edited = summingWith("int total = 0;", "int total = 5");
    std::optional<Robot> robot;
    const auto start = [&] {
        robot.reset(); // Its host has a lock on the unsaved work.
        robot.emplace(std::make_unique<RememberingHost>(folders));
    };
    start();
    robot->drop(path);
    retypeLine(*robot, 3, "int total = 5");

    SECTION("closing") {
        robot->press(GENERATE("Ctrl+W", "Ctrl+Q", "Ctrl+1 Ctrl+Q"));
        robot->click("Cancel");
        CHECK(codeOf(*robot) == edited);
        robot->click("close sum.cpp");
        const bool saves = GENERATE(true, false);
        robot->press(saves ? "1" : "2");
        CHECK(contentsOf(path) == (saves ? edited : summing));
        start();
        CHECK(!robot->sees("Restore it"));
    }
    SECTION("a kill") {
        start();
        robot->click("Restore it");
        CHECK(contentsOf(path) == summing);
        robot->press("Ctrl+S");
        CHECK(contentsOf(path) == edited);
    }
    SECTION("another editor") {
        folder.write("sum.cpp", greeting);
        CHECK(robot->wakes());
        robot->press("Enter");
        CHECK(!robot->wakes());
        robot->press("Ctrl+S");
        const bool mine = GENERATE(true, false);
        robot->click(mine ? "Save mine, and lose the file's changes"
                          : "Load the file, and lose my changes");
        CHECK(contentsOf(path) == (mine ? edited : greeting));
        CHECK(codeOf(*robot) == contentsOf(path));
    }
}

TEST_CASE("The welcome starts a new program, which is named when it is first saved") {
    const ScratchFolder folder;
    Robot robot(app::UserFolders{.config = folder.path()});
    CHECK(robot.sees("Open my own program…"));
    robot.click("Write a new program");
    robot.press("Ctrl+A");
    robot.type("int main() { return 3; }");
    CHECK(robot.tab().moment().trace.recording().exitStatus == 3);
    robot.press("Ctrl+S");
    robot.type((folder.path() / "three").string() + "\n");
    CHECK(contentsOf(folder.path() / "three.cpp") == "int main() { return 3; }");
    CHECK(robot.tab().title() == "three.cpp");
}

} // namespace glassbox::test
