// Checking against an instructor's own assignment.
#include "base/words.h"
#include "check/native/native_tools.h"
#include "check/reference/draft.h"
#include "check/reference/handout.h"
#include "support/catch.h"
#include "support/examples.h"

namespace glassbox::test {
namespace {

const check::NativeTools ownTools(check::Confinement::Bubblewrap, 0, {});

const check::AnswerKey& keyOfLargest() {
    static const check::AnswerKey key(example("largest"), ownTools);
    return key;
}

check::Result largestWith(const std::string& old, const std::string& replacement,
                          const check::AnswerKey& key = keyOfLargest()) {
    return examine(key, referenceWith(*keyOfLargest().assignment(), old, replacement), ownTools);
}

check::AnswerKey keyWith(const std::string& reference, const std::string& test) {
    const ScratchFolder folder;
    folder.write("r.cpp", reference);
    return {check::parseAssignment("format = 1\nreference = 'r.cpp'\n[[test]]\n" + test, "a.toml",
                                   folder.path()),
            ownTools};
}

std::string readingN(const std::string& body) {
    return "#include <iostream>\nusing namespace std;\nint main() {\nint n;\ncin >> n;\n" + body +
           "\n}\n";
}

} // namespace

TEST_CASE("A finding has the shortest input, and opens at the step that prints the difference") {
    const check::Result result =
        largestWith("cin >> largest;\n    for (int i = 1;", "largest = 0;\n    for (int i = 0;");
    CHECK(result.verdict == check::Verdict::Fail);
    CHECK(result.score().value().earned == 4);
    CHECK(result.outOf() == 10);
    REQUIRE(result.findings.size() == 1);
    const check::Finding& finding = result.findings[0];
    CHECK(finding.input == "1\n-1\n");
    CHECK(finding.isShortest);
    CHECK(finding.actual.substr(finding.difference.value().actual.begin) == "0.\n");
    const check::Replay& replay = finding.replay.value();
    const trace::Trace trace(ownTools.build(replay.sources).runner->run(replay.script(), {}));
    CHECK(trace.printedBy(replay.step.value()) == "The largest is 0.\n");
    CHECK(result.requirements[2].tried == "all 49 inputs");
    CHECK_THAT(result.requirements[0].tried, contains("only the numbers"));
    CHECK_THAT(result.requirements[1].tried, contains("failed") && !contains("possible"));
    CHECK_THAT(result.transcript, contains("4 9 2"));
}

TEST_CASE("A failure among the samples is shrunk, and a handout finds it without the reference") {
    const std::string old = "i < count;";
    const std::string fiveAtMost = "i < count && i < 5;";
    const check::Finding finding = largestWith(old, fiveAtMost).findings.at(0);
    CHECK(finding.input == "6\n0 0 0 0 0 1\n");
    CHECK(!finding.isShortest);

    const std::string handout = handoutText(keyOfLargest());
    CHECK_THAT(handout, !contains("return") && !contains("largest.cpp"));
    const check::AnswerKey students(check::parseAssignment(handout, "for students"), ownTools);
    const check::Result result = largestWith(old, fiveAtMost, students);
    CHECK(result.score().value().earned == 4);
    CHECK(result.findings.at(0).input.starts_with("6\n"));
}

TEST_CASE("A stored handout still checks, and what is written is judged when the rest is missing") {
    const check::AnswerKey key(
        check::openAssignment(projectFile("tests/check/stored/handout-1.toml")), ownTools);
    const check::Result result = examine(
        key,
        submissionOf({{"main.cpp", "int twice(int);\nint half(int);\nint main() { return "
                                   "half(twice(0)); }\n"},
                      {"twice.cpp", "int twice(int n) {\n    return n + n + (n == 2);\n}\n"}}),
        ownTools);
    CHECK(result.requirements[0].isMissing);
    CHECK_THAT(result.summary(), contains("`half`"));
    const check::Finding& finding = result.findings.at(0);
    CHECK(finding.message == "`twice(2)` gives `5`, and `4` is expected.");
    CHECK(finding.file == "twice.cpp");
    CHECK(finding.line == 2);
    CHECK(result.score().value().open == 0);
}

TEST_CASE("Memory problems count, in a class that only tests call") {
    const auto assignment = example("int-stack");
    const check::AnswerKey key(assignment, ownTools);
    CHECK(key.remarks().empty());
    const check::Result result = examine(
        key, referenceWith(*assignment, "        delete[] items;\n        items", "        items"),
        ownTools);
    CHECK(result.score().value().earned == 2);
    CHECK_THAT(result.findings.at(0).message, contains("leaks"));
    CHECK(result.findings[0].line == 6); // The `new` whose block is lost.
}

TEST_CASE("An endless loop fails, and slow code is left to the marker") {
    const check::AnswerKey key =
        keyWith(readingN("if (n < 0)\n    cout << \"no\";\ncout << n;"), "input = '9000000'");
    CHECK(key.remarks() ==
          std::vector<std::string>{"No input reaches line 7 of r.cpp. A student's mistake there "
                                   "would go unseen, so widen the `values`."});
    const auto checked = [&](const std::string& body) {
        return examine(key, submissionOf({{"s.cpp", readingN(body)}}), ownTools);
    };
    CHECK(checked("int i = 0;\nwhile (i < n) {}\ncout << i;").findings.at(0).kind ==
          check::FindingKind::Timeout);
    const check::Result slow = checked("int i = 0;\nwhile (i < n) i++;\ncout << i;");
    CHECK(slow.verdict == check::Verdict::Unchecked);
    CHECK(slow.score().value().open == 1);
    CHECK_THAT(slow.summary(), contains("slow"));
    CHECK(checked("cout << m;").verdict == check::Verdict::Error);
}

TEST_CASE("A `match` that would never finish leaves its test to the marker") {
    const std::string list = "for (int i = 0; i < n; i++) cout << 1000 + i << ' ';\n";
    const check::AnswerKey key = keyWith(readingN(list), "input = '20'\nmatch = '((\\d+ ?)+)$'");
    const check::Result result =
        examine(key, submissionOf({{"s.cpp", readingN(list + "cout << \"done\";")}}), ownTools);
    CHECK(result.verdict == check::Verdict::Unchecked);
    CHECK(result.findings.empty());
    CHECK_THAT(result.summary(), contains("`match` is too much work"));
}

TEST_CASE("A reference that goes wrong, varies or says nothing is its author's error") {
    const auto [body, test, words] = GENERATE(table<std::string, std::string, std::string>({
        {"cout << 6 / n;", "input = '{n}'\nvalues = { n = '-1..1' }", "input `0`. r.cpp:6"},
        {"srand(time(0));\ncout << rand();", "input = '1'", "varies"},
        {"cout << \"yes\";", "input = '1'\ncompare = 'numbers'", "any program would pass"},
        {"", "match = '('", "a.toml:4: `match`"},
        {"cout << 1;", "match = '1{4294967297}'", "a.toml:4: `match` has a count"},
        {"cout << 1;", "match = '1{1,4294967297}'", "a.toml:4: `match` has a count"},
        {"cout << 1;", "match = '(1)\\4294967297'", "a.toml:4: `match` has a count"},
    }));
    CHECK_THROWS_WITH(keyWith(readingN(body), test), contains("a.toml:") && contains(words));
}

TEST_CASE("An author is told of answers that are not compared, and of prompts that are") {
    const auto remarksWith = [](const std::string& comparison) {
        const check::AnswerKey key =
            keyWith(R"(#include <iostream>
int main() {
    int n;
    std::cout << "Score (0-9): ";
    std::cin >> n;
    std::cout << n << " is a " << (n > 4 ? "pass" : "fail") << "\n";
})",
                    "input = '{n}'\nvalues = { n = '0..9' }\n" + comparison);
        return joined(key.remarks(), "\n");
    };
    CHECK_THAT(remarksWith("compare = 'numbers'"),
               contains("does not compare the `fail`") && contains("the prompt `Score (0-9):`"));
    CHECK_THAT(remarksWith("match = '(\\d) is'"), contains("the `fail`") && !contains("prompt"));
    CHECK(remarksWith("match = '(\\d) is a (\\w+)'").empty());
}

TEST_CASE("A draft tries each number that the reference compares with, and its neighbours") {
    const ScratchFolder folder;
    const std::string code =
        "bool passes(double mark) { return mark >= 60; }\n" + readingN("cout << passes(n);");
    folder.write("r.cpp", code);
    const toolchain::Sources sources{{{"r.cpp", code}}};
    const auto draft = check::parseAssignment(check::draftFor({sources}, "r.cpp", ownTools),
                                              "draft", folder.path());
    CHECK_THAT(joined(draft->tests.at(0).values.at(0).choices, " "), contains("59 60 61"));
    CHECK_THAT(joined(draft->tests.at(1).values.at(0).choices, " "), contains("59.5 60 60.5"));
}

TEST_CASE("A draft describes what the reference reads, and its functions") {
    const auto reference = keyOfLargest().assignment()->reference;
    const auto draft = check::parseAssignment(check::draftFor({reference}, "largest.cpp", ownTools),
                                              "draft", projectFile("docs/assignments/largest"));
    REQUIRE(draft->tests.size() == 2);
    CHECK(draft->tests[0].input == "{number.count}\n{number}\n");
    CHECK(draft->tests[1].call == "larger({a}, {b})");
}

} // namespace glassbox::test
