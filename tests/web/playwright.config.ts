import { defineConfig } from "@playwright/test";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { launchOptions } from "./support/chromium";
import { build } from "./support/desktop";

// Unlike the whole browser, the headless shell crashes when WebAssembly goes outside its memory.
const checkBounds = "--js-flags=--wasm-enforce-bounds-checks";

export default defineConfig({
    outputDir: join(build, "web/test-results"),
    fullyParallel: true,
    forbidOnly: true,
    workers: availableParallelism(),
    reporter: "list",
    // These only end a hang. No test depends on how fast the machine is.
    timeout: 180_000,
    expect: { timeout: 60_000 },
    use: {
        viewport: { width: 1280, height: 720 },
        permissions: ["clipboard-read", "clipboard-write"],
        screenshot: "only-on-failure",
        launchOptions: { ...launchOptions, args: [...launchOptions.args, checkBounds] },
    },
});
