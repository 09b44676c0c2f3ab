// An assignment's file, the inputs that it describes, and how outputs are compared.
#include "check/judges.h"
#include "check/reference/comparer.h"
#include "check/reference/inputs.h"
#include "check/reference/thresholds.h"
#include "support/catch.h"
#include "support/shell.h"

#include <fmt/core.h>
#include <set>

namespace glassbox::test {
namespace {

check::SharedAssignment assignmentWith(const std::string& test) {
    const ScratchFolder folder;
    folder.write("réf.cpp", "int main() {}");
    return check::parseAssignment("format = 1\nreference = 'réf.cpp'\n[[test]]\n" + test, "a.toml",
                                  folder.path());
}

std::vector<std::string> inputsOf(const check::InputSpace& space, const check::Plan& plan) {
    std::vector<std::string> inputs;
    for (const check::Picks& picks : plan.inputs) {
        inputs.push_back(space.spelled(picks).input);
    }
    return inputs;
}

} // namespace

TEST_CASE("The inputs come shortest first, with none left out") {
    std::mt19937 random(1);
    for (int round = 0; round < 25; ++round) {
        const int first = static_cast<int>(random() % 130) - 115;
        const int last = first + static_cast<int>(random() % 25);
        std::vector<std::string> all;
        for (const std::string word : {"maybe", "y"}) {
            all.push_back(word + ":0:");
            for (int a = first; a <= last; ++a) {
                all.push_back(fmt::format("{}:1:{}", word, a));
                for (int b = first; b <= last; ++b) {
                    all.push_back(fmt::format("{}:2:{} {}", word, a, b));
                }
            }
        }
        const check::InputSpace space(
            assignmentWith(
                fmt::format("input = '{{w}}:{{n.count}}:{{n}}'\nvalues = {{ w = ['maybe', "
                            "'y'], n = {{ each = '{}..{}', count = '0..2' }} }}",
                            first, last))
                ->tests[0]);
        const check::Plan whole = space.plan(all.size());
        const auto inputs = inputsOf(space, whole);
        CHECK(std::multiset(inputs.begin(), inputs.end()) == std::multiset(all.begin(), all.end()));
        CHECK(std::ranges::is_sorted(inputs, {}, [](const auto& it) { return it.size(); }));
        CHECK(whole.description.starts_with("all "));

        const check::Plan part = space.plan(all.size() / 2);
        const auto some = inputsOf(space, part);
        CHECK_THAT(part.description, contains("a spread of the rest"));
        CHECK(some.size() <= all.size() / 2);
        const auto shortest = std::span(some).first(part.shortest);
        CHECK(std::ranges::all_of(all, [&](const std::string& it) {
            return it.size() >= shortest.back().size() || std::ranges::count(shortest, it) == 1;
        }));
        const std::set<std::string> allowed(all.begin(), all.end());
        for (const check::Picks& picks : space.smallerThan(part.inputs.back())) {
            REQUIRE(allowed.contains(space.spelled(picks).input));
        }
    }
}

TEST_CASE("Samples of a wide range have its edges and equal numbers, and are always the same") {
    const check::InputSpace space(
        assignmentWith("input = '{a} {b}'\nvalues = { a = '-1000000000000000000..5000000', b = "
                       "'-7..1000000000000000000' }")
            ->tests[0]);
    const check::Plan plan = space.plan(2000);
    const auto inputs = inputsOf(space, plan);
    CHECK(inputs.size() == 2000);
    CHECK(plan.inputs == space.plan(2000).inputs);
    CHECK(std::ranges::count(inputs, "-1000000000000000000 1000000000000000000") == 1);
    CHECK(std::ranges::count(inputs, "5000000 -7") == 1);
    CHECK(std::ranges::any_of(plan.inputs,
                              [](const auto& it) { return it[0] == it[1] && it[0][0] > 100; }));
}

TEST_CASE("Outputs are compared as the test asks") {
    // The last column is the part of the second output that first differs, or `same`.
    const auto [settings, expected, actual, differs] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"", "Sum: 12\n", "  SUM :12", "same"},
            {"", "1 2", "12", "12"},
            {"", "a b", "a b c", "c"},
            {"", "a b", "a", ""},
            {"", "-5", "5", "5"},
            {"", "5", "-5", "-5"},
            {"", "is -5", "is -6", "-6"},
            {"", "3 - 5", "3-5", "same"},
            {"", "Average: 1.3", "Average: 1.0", "1.0"},
            {"", "0.3333\n", "0\n", "0"},
            {"", "It is 5.", "it is 5 .", "same"},
            {"", "true", "1", "1"},
            {"call = 'f()'", "true", "1", "same"},
            {"compare = 'exact'", "a b\n", "a  b\n", " "},
            {"compare = 'exact'", "café", "cafè", "è"},
            {"compare = 'numbers'", "Total 3.5, of 2", "---3.50 (2.0)...", "same"},
            {"compare = 'numbers'", "1 to 5", "1-5", "same"},
            {"compare = 'numbers'", "is -5", "is 5", "5"},
            {"compare = 'numbers'", "1000000", "1e+06", "same"},
            {"compare = 'numbers'", "0", "-nan", "-nan"},
            {"compare = 'numbers'", "9007199254740993", "9007199254740992", "9007199254740992"},
            {"compare = 'numbers'\ntolerance = 0.01", "0.3", ".31", "same"},
            {"compare = 'numbers'\ntolerance = 0.01", "0.3", "0.32", "0.32"},
            {"match = 'is (\\w+)'", "1? It is odd", "Number 7\nIS ODD!", "same"},
            {"match = 'is (\\w+)'", "is odd, is big", "is odd, is small", "small"},
            {"match = '^\\d+$'", "x 1\n2\n", "2\n", "same"},
        }));
    CAPTURE(settings, expected, actual);
    const auto at =
        check::Comparer(assignmentWith(settings)->tests[0]).firstDifference(expected, actual);
    CHECK((at ? actual.substr(at->actual.begin, at->actual.end - at->actual.begin) : "same") ==
          differs);
}

TEST_CASE("Deep groups on a long output are refused, and do not overflow the stack") {
    const std::string deep = std::string(100, '(') + "a" + std::string(100, ')') + "*";
    const auto captures = check::capturesOf(deep, false);
    CHECK(captures("aa").size() == 100);
    CHECK_THROWS_AS(captures(std::string(check::mostBytesMatched, 'a')), check::MatchTooHard);
}

TEST_CASE("The numbers that a function compares with are found, and those of what it calls") {
    const toolchain::Sources sources{{{"r.cpp", R"(#define TOP 90
const double LOW = -2.5;
bool isOdd(int n) { return n % 2 != 0 && n != 1; }
int band(double x) {
    for (int i = 0; i < 7; i++) std::cout << 8;
    std::array<int, 5> unused;
    if (x >= TOP || LOW > x || x<-4) return isOdd(3); // x < 11
    return 0;
}
int main() { switch (band(1)) { case 33: return 1; } })"}}};
    const check::Thresholds band = check::thresholdsIn(sources, "band");
    CHECK(band.bounds == std::set<double>{-4, -2.5, 90});
    CHECK(band.cases == std::set<double>{1});
    CHECK(check::thresholdsIn(sources).cases == std::set<double>{1, 33});
    CHECK(check::thresholdsIn(sources, "isOdd").valuesToTry(true) == std::set<double>{1, 2});
}

TEST_CASE("A mistake in an assignment names its line") {
    // The test's own lines start at 4.
    const auto [test, line, words] = GENERATE(table<std::string, int, std::string>({
        {"name = 'a'\npoint = 2", 5, "`points`"},
        {"input = '{n}'", 4, "`{n}`"},
        {"input = '{n.count}'\nvalues = { n = '1..2' }", 4, "not repeated"},
        {"input = ''\nvalues = { n = '1..2' }", 5, "`{n}`"},
        {"input = '{n}'\nvalues = { n = '9..1' }", 5, "smaller number first"},
        {"input = '{n}'\nvalues = { n = '1-9' }", 5, "1..9"},
        {"input = '{n}'\nvalues = { n = [] }", 5, "no choices"},
        {"input = '{n}'\n[test.values]\nn = { each = '1..2', count = '0..1001' }", 6, "1,000"},
        {"\ncompare = 'number'", 5, "numbers"},
        {"tolerance = 0.1", 4, "numbers"},
        {"input = '{n}'\nvalues.n = { each = '1..2', count = 900 }\nbudget = 9000", 6, "64 MiB"},
        {"points = -1", 4, "from 0"},
        {"budget = 100001", 4, "100000"},
        {"name = 'a'\n[[test]]\nname = 'a'", 6, "of its own"},
        {"name = 'a", 4, ""},
        {"judge = 'no-global'", 3, "`no-globals`"},
        {"judge = 'rps-functions'\nname = 'isTie'", 3, "`isPlayerWinner`"},
        {"[[file]]\nname = '../secret.txt'", 5, "not in the assignment's folder"},
    }));
    CHECK_THROWS_WITH(check::judgesOf(*assignmentWith(test)),
                      contains(fmt::format("a.toml:{}: ", line)) && contains(words));
}

TEST_CASE("A test may have a hundred values, and no more") {
    const auto testWithValues = [](int count) {
        std::string input;
        std::string values;
        for (int i = 0; i < count; ++i) {
            input += fmt::format("{{n{}}} ", i);
            values += fmt::format("n{} = '1..2'\n", i);
        }
        return assignmentWith("input = '" + input + "'\n[test.values]\n" + values)->tests.at(0);
    };
    CHECK(testWithValues(100).values.size() == 100);
    CHECK_THROWS_WITH(testWithValues(101), contains("a.toml:5: ") && contains("at most 100"));
}

TEST_CASE("A dictionary may be a value's choices, and each word counts once") {
    std::string words;
    for (int i = 0; i < 60'000; ++i) {
        words += fmt::format("'word{}', ", i % 50'000);
    }
    const auto assignment = assignmentWith("input = '{w}'\nvalues.w = [" + words + "]");
    CHECK(assignment->tests.at(0).values.at(0).choices.size() == 50'000);
}

TEST_CASE("Code or a lesson in an assignment's place is named as such") {
    const char* file = GENERATE("docs/lessons/1-index.toml", "src/assignments/rps/main.cpp");
    CHECK_THROWS_WITH(check::openAssignment(projectFile(file)), contains("not an assignment"));
}

TEST_CASE("An assignment as Notepad saves it is the same as a clean one") {
    const ScratchFolder folder;
    folder.write("src/a.cpp", "int main() {}");
    const auto assignment = check::parseAssignment(
        "\xEF\xBB\xBF"
        "Format = 1\r\nReference = 'src\\a.cpp'\r\n\r\n[[Test]]\r\ninput = '''\r\n{ N }\r\n'''\r\n"
        "COMPARE = ' Exact'\r\nvalues = { n = ' 1 .. 2 ' }\r\n",
        "a.toml", folder.path());
    const check::InputSpace space(assignment->tests.at(0));
    CHECK(inputsOf(space, space.plan(9)) == std::vector<std::string>{"1\n", "2\n"});
    CHECK(assignment->tests[0].compare == check::Comparison::Exact);
    CHECK(check::isAssignment(assignment->text));
}

} // namespace glassbox::test
