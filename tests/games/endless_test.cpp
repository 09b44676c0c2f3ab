#include "base/words.h"
#include "support/catch.h"
#include "support/own_program.h"
#include "trace/endless.h"

namespace glassbox::test {
namespace {

const std::string endlessLoops = R"(#include <cstdlib>
#include <iostream>
#include <random>
#include <vector>
using namespace std; struct Node { int value; Node* next; };
int digits(int n) { int d = 1; while (n > 9) { n /= 10; d++; } return d; }
void forgot() { int i = 0, sum = 0;
    while (i < 10) { sum += 2; } }
void semicolon() { int x = 5;
    while (x); }
void wrongOne() { for (int i = 0; i < 3; i++)
    for (int j = 0; j < 4; i++) {} }
void backwards() { int sum = 0;
    for (int i = 0; i < 10; i--) sum++; }
void jumps() {
    for (int i = 0; i != 10; i += 3) {} }
void tenths() {
    for (double x = 0; x != 1.0; x += 0.1) {} }
void neverNegative() {
    for (unsigned i = 3; i >= 0; i--) {} }
void halves() { int a[] = {1, 3, 5, 7}, low = 0, high = 3;
    while (low < high) { int mid = (low + high) / 2; if (a[mid] < 7) low = mid; else high = mid; } }
void walks() { Node last{2, nullptr}, first{1, &last}; Node* cur = &first;
    while (cur != nullptr) { cout << cur->value; } }
void asks() { int age = 0;
    while (age <= 0) { cin >> age; } }
void outer() { int row = 1;
    do { for (int k = 0; k < 3; k++) digits(1234); } while (row < 5); }
void noWayOut() { int tries = 0;
    while (true) { if (tries == 3) break; } }
void circles() { int n = 1;
    while (n != 0) n = n % 3 + 1; }
void merelyLong() { long long sum = 0;
    for (int i = 0; i < 100000000; i++) sum += i; }
void searches() { bool found = false; int n = 0;
    while (!found) { n++; found = digits(n) > 8; } }
void lucky() { int roll = 0;
    while (roll != 1) { if (rand() % 100000000 == 7) roll = 1; } }
void neverPops() { vector<int> v{1, 2};
    while (!v.empty()) { cout << v.back(); } }
void bare() {
    for (;;) {} }
void draws() { minstd_rand würfel(1); bool hit = false;
    while (!hit) { if (würfel() == 5) hit = true; } }
void nested() { for (int i = 0; i < 90000; i++)
    for (int j = 0; j < 700; j++) {} }
void delays() {
    for (volatile int i = 0; i < 100000000; i = i + 1) {} }
void leaps() { again: goto again; }
int main() {
    void (*loops[])() = {forgot, semicolon, wrongOne, backwards, jumps, tenths, neverNegative,
        halves, walks, asks, outer, noWayOut, circles, merelyLong, searches, lucky, neverPops, bare,
        draws, nested, delays, leaps};
    int choice;
    cin >> choice;
    if (choice >= 0) loops[choice]();
}
)";

/// For each of those loops, from the number of its line on.
const std::string loopSentences = R"(
8 never ends: `i < 10` stays true, because `i` has been 0 since step N; only `sum` changes.
10 never ends: `x` stays true, because `x` has been 5 since step N.
12 never ends: `j < 4` stays true, because `j` has been 0 since step N; only `i` changes.
14 seems endless: `i < 10` stays true, because `i` goes down by 1 each turn, away from `10`.
16 seems endless: `i != 10` stays true, because `i` goes up by 3 each turn and is already above `10`.
18 seems endless: `x != 1.0` stays true, because `x` goes up by 0.1 each turn and is already above `1.0`.
20 never ends: `i >= 0` stays true, because `i` is unsigned and cannot go below 0.
22 never ends: `low < high` stays true, because `low` has been 2 and `high` has been 3 since step N.
24 never ends: `cur != nullptr` stays true, because `cur` has not changed since step N.
26 never ends: `cin` has failed and reads nothing until `cin.clear()`, so `age <= 0` stays true.
28 never ends: `row < 5` stays true, because `row` has been 1 since step N.
30 never ends: `tries == 3` stays false, because `tries` has been 0 since step N.
32 never ends: `n != 0` stays true, because `n` keeps coming back to the same values.
34 may be endless or only long: `i` still changes.
36 may be endless or only long: `found` has been false since step N, but `n` still changes.
38 may be endless or only long: `roll` has been 0 since step N.
40 never ends: `!v.empty()` stays true, because `v` has not changed since step N.
42 never ends: nothing in it leads out.
44 may be endless or only long: `hit` has been false since step N.
45 may be endless or only long: `j` still changes.
48 may be endless or only long: `i` still changes.
)";

trace::Trace runOfLoop(int number) {
    const auto program = builtOnce(programFrom(endlessLoops));
    return trace::Trace(program->build.runner->run(
        {.inputs = {{.line = std::to_string(number) + " ten"}}, .mostSteps = 4000}, {}));
}

/// With N for the number of a step.
std::string toldOfLoop(int number) {
    const trace::Trace trace = runOfLoop(number);
    const auto loop = endlessLoopIn(trace);
    std::string text = loop ? sentenceFor(trace, *loop) : "";
    if (const std::size_t at = text.find("step "); at != std::string::npos) {
        text.replace(at + 5, text.find_first_of(".;,", at) - at - 5, "N");
    }
    return text;
}

} // namespace

TEST_CASE("An endless loop is told by its cause, and a long one is not called endless") {
    const std::vector<std::string> sentences = split(trimmed(loopSentences), '\n');
    for (std::size_t i = 0; i < sentences.size(); ++i) {
        CHECK_THAT(toldOfLoop(static_cast<int>(i)), contains("loop on line " + sentences[i]));
    }
    CHECK(toldOfLoop(21).empty()); // It has no loop.
    CHECK(toldOfLoop(-1).empty()); // It ends.
}

TEST_CASE("A stuck cell is dated from its last change, however often it is written again") {
    const trace::Trace trace = runOfLoop(7);
    const auto loop = endlessLoopIn(trace);
    REQUIRE(loop);
    CHECK(loop->repeats);
    CHECK(loop->changing.empty());
    CHECK(trace.siteOf(loop->test).line == 22);
    CHECK(trace.lastStep() - loop->test < 5);
    REQUIRE(loop->stuck.size() == 2);
    for (const auto [cell, since] : loop->stuck) {
        trace::StepId first = trace.lastStep();
        while (trace.valueAt(cell, first - 1) == trace.valueAt(cell, first)) {
            --first;
        }
        CHECK(since == first);
    }
}

} // namespace glassbox::test
