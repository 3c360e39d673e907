// Runs binaryen on a wasm module. Trunk could run wasm-opt, but not wasm-metadce before it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];
/** Leptos links in a streams library, whose exports keep code alive that nothing calls. */
const UNUSED_EXPORTS = /intounderlying/;
const PASSES = {
  // Alike code compresses better side by side than merged, and the functions' names sort it so.
  size: [
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--skip-pass=merge-similar-functions",
    "--skip-pass=code-folding",
    "--skip-pass=local-cse",
    "--one-caller-inline-max-function-size=30",
    "--reorder-functions-by-name",
  ],
  speed: ["-O3"],
};

export function optimise(wasm: Buffer<ArrayBuffer>, goal: keyof typeof PASSES): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  const [file, graph] = [join(folder, "module.wasm"), join(folder, "roots.json")];
  try {
    const roots = WebAssembly.Module.exports(new WebAssembly.Module(wasm))
      .filter(({ name }) => !UNUSED_EXPORTS.test(name))
      .map(({ name }) => ({ name, export: name, root: true }));
    writeFileSync(file, wasm);
    writeFileSync(graph, JSON.stringify(roots));
    const run = (tool: string, options: string[]): void => {
      execFileSync(tool, [file, "-o", file, ...FEATURES, ...options], {
        stdio: ["ignore", "ignore", "inherit"],
      });
    };
    run("wasm-metadce", ["--graph-file", graph, "--debuginfo"]);
    run("wasm-opt", [
      ...PASSES[goal],
      "--low-memory-unused",
      "--zero-filled-memory",
      "--strip-producers",
    ]);
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
