// The compiler's worker. compiler.ts sends it a Kit, and then one Order at a time.

import { judgeImports } from "../../check/web/judge";
import { BuildFailure, Builder, type CreateBuilder } from "./builder";
import { guestImports } from "./guest";
import { type Files, pack, unpack } from "./pack";
import { Tools } from "./tools";

/** All that a new worker needs. The modules keep their compiled code from worker to worker. */
export interface Kit {
    llvm: WebAssembly.Module;
    builder: WebAssembly.Module;
    packs: Blob[];
}

export interface Order {
    kind: "build" | "check";
    request: Uint8Array;
}

export type Report =
    | { kind: "working" }
    | { kind: "share"; share: number }
    | { kind: "failure"; message: string }
    | { kind: "precompiled"; pack: Blob }
    | { kind: "done"; bytes: Uint8Array }
    | { kind: "failed"; message: string }
    | { kind: "broken"; cause: string };

/** Emscripten's script stands before this one. */
declare const createBuilder: CreateBuilder;

const report = (it: Report) => postMessage(it);

/** Each run of a student's code has a limit of its own, so while there are runs, nothing is stuck. */
function importsForChecking(): object {
    let last = 0;
    const seldom = (it: Report) => {
        // Each report is a message to the page.
        if (performance.now() - last < 100) return;
        last = performance.now();
        report(it);
    };
    let share = 0;
    const onWork = () => seldom({ kind: "share", share });
    return {
        ...guestImports(onWork),
        ...judgeImports(onWork),
        tellShare(done: number) {
            share = done;
            onWork();
        },
        tellFailure(message: Uint8Array) {
            report({ kind: "failure", message: new TextDecoder().decode(message) });
            return [];
        },
    };
}

async function start(kit: Kit): Promise<Builder> {
    const tools = new Tools(kit.llvm);
    for (const it of kit.packs) {
        tools.writeAll(await unpack(it));
    }
    const known = new Set(tools.readAll("precompiled").keys());
    const onTool = () => {
        const made: Files = new Map(
            [...tools.readAll("precompiled")].filter(([path]) => !known.has(path)),
        );
        if ([...made.keys()].some((path) => path.endsWith(".pch"))) {
            made.forEach((_, path) => known.add(path));
            report({ kind: "precompiled", pack: pack(made) });
        }
        report({ kind: "working" });
    };
    return Builder.start(createBuilder, kit.builder, tools, onTool, importsForChecking());
}

async function work(builder: Promise<Builder>, order: Order): Promise<Report> {
    try {
        return { kind: "done", bytes: (await builder)[order.kind](order.request) };
    } catch (error) {
        return error instanceof BuildFailure
            ? { kind: "failed", message: error.message }
            : { kind: "broken", cause: String(error) };
    }
}

onmessage = (first: MessageEvent<Kit>) => {
    const builder = start(first.data);
    builder.catch(() => undefined); // The first order reports it.
    onmessage = (next: MessageEvent<Order>) => void work(builder, next.data).then(report);
};
