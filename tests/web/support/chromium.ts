// The system's Chromium, for the tests and the benchmark.

import { execFileSync } from "node:child_process";

/** It means 127.0.0.1, but is not trusted as that is. */
export const insecureName = "glassbox.test";

/** Chromium without its own windows and menus, which would take a fifth of the tests' time. */
const program = "chromium-headless-shell";

export const launchOptions = {
    executablePath: execFileSync("sh", ["-c", `command -v ${program}`], {
        encoding: "utf8",
    }).trim(),
    args: [
        "--enable-unsafe-swiftshader", // WebGL with no graphics card.
        "--no-proxy-server",
        `--host-resolver-rules=MAP ${insecureName} 127.0.0.1`,
    ],
};
