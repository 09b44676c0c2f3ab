// Checking a solution in the page, against what `glassbox check` says of the same files.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { desktop, root } from "./support/desktop";
import type { Files } from "./support/programs";
import { expect, test } from "./support/test";
import type { Visit } from "./support/visit";

interface Checked {
    verdict: string;
    requirements: { name: string; status: string }[];
    findings: { kind: string; function: string; line?: number }[];
}

test.use({ viewport: { width: 1366, height: 768 } });
// Each check starts a compiler of its own.
test.describe.configure({ timeout: 10 * 60_000 });

const textOf = (path: string) => readFileSync(join(root, path), "utf8");

function modelAnswer(game: string): Files {
    const folder = `src/assignments/${game}`;
    return Object.fromEntries(
        readdirSync(join(root, folder)).map((name) => [name, textOf(`${folder}/${name}`)]),
    );
}

function changed(files: Files, from: string, to: string): Files {
    const entries = Object.entries(files);
    expect(entries.filter(([, text]) => text.includes(from))).toHaveLength(1);
    return Object.fromEntries(entries.map(([name, text]) => [name, text.replace(from, to)]));
}

/** As App.verdicts gives them. */
async function verdictsOnDesktop(assignment: string, files: Files): Promise<string[]> {
    const folder = test.info().outputPath(crypto.randomUUID());
    mkdirSync(folder);
    Object.entries(files).forEach(([name, text]) => writeFileSync(join(folder, name), text));
    const json = await desktop("check", "--json", assignment, folder).catch(
        (failure: unknown) => (failure as { stdout: string }).stdout,
    );
    const [{ verdict, requirements, findings }] = JSON.parse(json) as [Checked];
    return [
        verdict,
        ...requirements.map((it) => `${it.name}: ${it.status}`),
        ...findings.map((it) => `${it.kind} in ${it.function}, line ${it.line ?? 0}`),
    ];
}

async function expectDesktopsVerdicts(visit: Visit, assignment: string, files: Files) {
    const expected = await verdictsOnDesktop(assignment, files);
    expect.soft(await visit.page.evaluate(() => window.glassbox?.app.verdicts())).toEqual(expected);
    return expected[0];
}

/** From a game's tab, against the assignment that the code looks like. */
async function check(visit: Visit, files: Files): Promise<void> {
    await visit.choose("File", "Check my code…");
    await visit.drop(files);
    await expect(visit.status).toContainText("Which assignment is it?");
    await visit.press("Enter");
}

test("A wrong solution is checked, and its finding opens at its step", async ({ visit }) => {
    const files = changed(modelAnswer("tictactoe4"), " || rising == goal", "");
    await visit.open("?game=rps");
    await visit.drop(files);
    await expect(visit.status).toContainText("main.cpp");
    await visit.idle();
    await visit.click("Check it");
    expect(await expectDesktopsVerdicts(visit, "tictactoe4", files)).toBe("fail");
    await expect(visit.status).toContainText("behaviour wrong");
    await visit.click("finding 1");
    await expect(visit.status).toContainText("winner returns 0");
});

test("A handed-out assignment opens by its address, and outlasts a reload", async ({
    visit,
    host,
}) => {
    const handout = test.info().outputPath("largest.toml");
    await desktop(
        "assignment",
        "handout",
        "docs/assignments/largest/assignment.toml",
        "-o",
        handout,
    );
    await host.add("week3/largest.toml", readFileSync(handout));
    const right = { "mine.cpp": textOf("docs/assignments/largest/largest.cpp") };
    const wrong = changed(right, "int i = 1; i < count", "int i = 1; i < count && i < 4");

    await visit.open("?open=week3/largest.toml");
    await expect(visit.status).toContainText("The largest of some numbers");
    await visit.paste(wrong["mine.cpp"] ?? "");
    expect(await expectDesktopsVerdicts(visit, handout, wrong)).toBe("fail");
    await visit.click("finding 1");
    await expect(visit.console).toContainText("The largest is");

    await visit.reload();
    await visit.paste(right["mine.cpp"]);
    await visit.click("Check it");
    expect(await expectDesktopsVerdicts(visit, handout, right)).toBe("pass");
});

// The two hosts have different libraries for regular expressions.
test("A `match` picks the same parts, and gives up on the same output", async ({ visit, host }) => {
    const numbers = "1000 ".repeat(20);
    const testOf = (name: string, match: string, output: string) =>
        `[[test]]\nname = '${name}'\nmatch = '${match}'\nanswers = [{ output = '${output}' }]\n`;
    const text = [
        "format = 1\ntitle = 'Matching'\n",
        testOf("right", "is (\\w+)", "It is odd"),
        testOf("wrong", "(\\w+) is", "That is"),
        testOf("hard", "((\\d+ ?)+)$", numbers),
    ].join("");
    const assignment = test.info().outputPath("matching.toml");
    writeFileSync(assignment, text);
    await host.add("matching.toml", text);
    const code = `#include <cstdio>\nint main() { puts("${numbers}and it is odd"); }\n`;

    await visit.open("?open=matching.toml");
    await expect(visit.status).toContainText("Matching");
    await visit.paste(code);
    await expectDesktopsVerdicts(visit, assignment, { "main.cpp": code });
    expect(await visit.page.evaluate(() => window.glassbox?.app.verdicts())).toEqual(
        expect.arrayContaining(["right: pass", "wrong: fail", "hard: unchecked"]),
    );
});

test("Inputs whose size needs more than 32 bits are refused", async ({ visit, host }) => {
    const word = "a".repeat(Math.ceil(2 ** 32 / 1000));
    await host.add(
        "huge.toml",
        `format = 1\n[[test]]\nbudget = 1\ninput = '{w}'\nvalues.w = { each = ['${word}'], count = 1000 }\n`,
    );
    await visit.open("?open=huge.toml");
    await expect(visit.status).toContainText("over 64 MiB");
});

const inC = { "game.c": textOf("tests/check/fixtures/tictactoe3_in_c.c") };

// One test, since each page has to warm up its compiler.
test("Right, crashing and endless solutions get the desktop's verdicts", async ({ visit }) => {
    const [rps, concentration] = [modelAnswer("rps"), modelAnswer("concentration")];
    const cases: [game: string, verdict: string, files: Files][] = [
        ["rps", "fail", changed(rps, "== ROCK;", "== ROCK + *(int*)0;")],
        ["tictactoe3", "fail", changed(inC, "p <= 2; p++", "p <= 2; p += t[2][2] != 'O'")],
        ["tictactoe3", "pass", inC],
        ["concentration", "pass", concentration],
    ];
    await visit.open("?game=rps");
    for (const [game, verdict, files] of cases) {
        await check(visit, files);
        expect(await expectDesktopsVerdicts(visit, game, files), game).toBe(verdict);
        await visit.click("Rock Paper Scissors");
    }
});

test("The one-file Glassbox says that it cannot check", async ({ visit }) => {
    await visit.open("glassbox.html?game=rps");
    await check(visit, inC);
    await expect(visit.status).toContainText("has no compiler, so it cannot check code");
});
