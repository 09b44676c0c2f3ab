#include "base/bad_input.h"
#include "support/catch.h"
#include "support/shell.h"
#include "toolchain/code_text.h"
#include "toolchain/gather.h"

#include <random>
#include <set>

namespace glassbox::test {
namespace {

using Names = std::set<std::string>;

Names namesOf(const std::vector<trace::SourceFile>& files) {
    Names names;
    for (const trace::SourceFile& file : files) {
        names.insert(file.name);
    }
    return names;
}

Names codeAt(const std::filesystem::path& path) {
    return namesOf(toolchain::gather({path}).sources.code);
}

} // namespace

TEST_CASE("One file of a term's folder brings only what it needs") {
    const ScratchFolder folder;
    const auto lab1 = folder.write("lab1.cpp", "#include <time.h>\n// void helper();\n"
                                               "int twice(int);\nint twice(int n) { return n; }\n"
                                               "int main() { sort(); }");
    const auto lab2 = folder.write("lab2.cpp", "#include \"STACK.H\"\nextern int limit;\n"
                                               "int main() { double area(double); }");
    folder.write("lab3.cpp", "double area(double r) { return r; }\nint main() {");
    folder.write("Stack.h", "class Stack { Stack(); void push(); };");
    const auto stack = folder.write("Stack.cpp", "#include \"Stack.h\"\nStack::Stack() : a{1} {}");
    folder.write("Stack_old.cpp", "#include \"Stack.h\"\nStack::Stack() {}");
    folder.write("more.cpp", "#include \"Stack.h\"\nvoid Stack::push() {}");
    folder.write("shapes.cpp", "void helper();\ndouble area(double r) { helper(); }");
    folder.write("help.cpp", "void helper() {}\nint twice(int n) {}\nvoid sort() {}");
    folder.write("hidden.cpp", "static int limit;\nnamespace { void helper() {} }");
    folder.write("settings.cpp", "int first = f(1, 2), limit = 3;");
    folder.write("Time.h", "");
    folder.write("Time.cpp", "");

    CHECK(codeAt(lab1) == Names{"lab1.cpp"});
    const Names second{"lab2.cpp",   "Stack.h",  "Stack.cpp",   "more.cpp",
                       "shapes.cpp", "help.cpp", "settings.cpp"};
    CHECK(codeAt(lab2) == second);
    // A file with no main brings the program that it is part of, and is still the first.
    CHECK(codeAt(stack) == second);
    CHECK(toolchain::gather({stack}).sources.code[0].name == "Stack.cpp");
    CHECK(codeAt(folder.path() / "Stack.h") == second);
    CHECK_THAT(toolchain::gather({folder.path()}).notes.at(0), contains("3 files have a `main`"));

    const auto edited = toolchain::gather({lab1}, {{lab1, "#include \"Time.h\"\nint main() {}"}});
    CHECK(namesOf(edited.sources.code) == Names{"lab1.cpp", "Time.h", "Time.cpp"});
}

TEST_CASE("A project's folder and its main file give the same program") {
    const ScratchFolder folder;
    const auto main = folder.write("my café/src/main.cpp", "#include \"../include/a.h\"\n"
                                                           "#include \"b.h\"\nint main() {}");
    folder.write("my café/include/a.h", "");
    const auto header = folder.write("my café/include/b.h", "");
    folder.write("my café/src/b.cpp", "");
    folder.write("my café/build/CMakeFiles/id.cpp", "int main() {}");
    const Names all{"src/main.cpp", "src/b.cpp", "include/a.h", "include/b.h"};
    CHECK(codeAt(main) == all);
    CHECK(codeAt(header) == all);
    const auto whole = toolchain::gather({folder.path() / "my café/"});
    CHECK(namesOf(whole.sources.code) == all);
    CHECK(whole.paths.at("include/b.h") == header);
    CHECK(whole.notes.empty());
}

TEST_CASE("Data files are those that are named or end like data, within limits") {
    const ScratchFolder folder;
    const auto outside = folder.write("private.txt", "");
    const auto main = folder.write("lab/a.cpp", R"(#include "../private.txt"
int main() { f("./levels/1.map", "../private.txt", "link.txt", "huge.bin"); })");
    for (const char* name : {"lab/levels/1.map", "lab/SCORES.CSV", "lab/essay.docx", "lab/.in"}) {
        folder.write(name, "data");
    }
    folder.write("lab/huge.bin", std::string((8 << 20) + 1, 'x'));
    std::filesystem::create_symlink(outside, folder.path() / "lab/link.txt");
    const auto gathered = toolchain::gather({main});
    CHECK(namesOf(gathered.sources.code) == Names{"a.cpp"});
    CHECK(namesOf(gathered.dataFiles) == Names{"levels/1.map", "SCORES.CSV"});
    CHECK_THAT(gathered.notes.at(0), contains("huge.bin") && contains("8 MiB"));
}

TEST_CASE("A path with no program is refused by name") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH(toolchain::gather({folder.path() / "gone.cpp"}), contains("gone.cpp"));
    CHECK_THROWS_WITH(toolchain::gather({folder.path()}), contains("no C or C++ source"));
    CHECK_THROWS_WITH(toolchain::gather({folder.write("big.cpp", std::string(2 << 20, ' '))}),
                      contains("1 MiB"));
}

TEST_CASE("Bare code keeps every byte in its place, whatever the text") {
    CHECK(toolchain::bareCode("#if 1 // \"\nf(\"//\", '\"', 1'000, R\"x()\")x\") /* ; */;") ==
          "          \nf(\"  \", ' ', 1'000, R\"      \")        ;");
    const ScratchFolder folder;
    const std::vector<std::string> pieces{
        "\"", "'", "R\"", "(",  ")", "\\",       "\n", "/*", "//", "{",
        "}",  ";", "#",   "::", "~", "operator", " a", "=",  ",",  "1"};
    std::mt19937 random(1);
    for (int trial = 0; trial < 500; ++trial) {
        std::string text;
        for (int count = trial % 20; count > 0; --count) {
            text += pieces[random() % pieces.size()];
        }
        CAPTURE(text);
        CHECK(toolchain::bareCode(text).size() == text.size());
        CHECK(codeAt(folder.write("a.cpp", text)) == Names{"a.cpp"});
    }
}

} // namespace glassbox::test
