// Optimises a wasm module with binaryen. Trunk can run wasm-opt, but not wasm-metadce before it.
//
// A figure beside a flag is how much larger the page's wasm is after Brotli without that flag,
// measured with binaryen 121.

import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import type { TransformOptions } from "esbuild";

import { cached } from "./cache.ts";

/** The wasm features that the compiled modules use, which binaryen must be told to accept. */
const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];
/** Leptos links in a streams library whose exports keep unused code alive. Saves 0.7 kB. */
const UNUSED_EXPORTS = /intounderlying/;
/** These passes make the module smaller but less repetitive, so skipping them helps Brotli. */
const SKIPPED_PASSES = [
  "local-cse", // 3.3 kB
  "inlining-optimizing", // 2.3 kB
  "merge-similar-functions", // 1.8 kB
  "simplify-locals", // 1.7 kB
  // None of these matters alone, but skipping all four saves 0.5 kB and some build time.
  ...["code-folding", "dae-optimizing", "merge-locals", "memory-packing"],
];
const PASSES = {
  size: [
    "-Oz",
    // Rebuilding the control flow and optimising again saves 3.3 kB.
    ...["--flatten", "--rereloop", "-Oz"],
    "-Oz", // 0.6 kB
    ...SKIPPED_PASSES.map((pass) => `--skip-pass=${pass}`),
    // Sorting by name puts similar functions together, where they compress better. Saves 5.6 kB.
    "--reorder-functions-by-name",
  ],
  // This is for the engine's speed. It also saves 2.2 kB of the engine's download.
  speed: ["-O3"],
};
const SHARED_FLAGS = [
  "--low-memory-unused", // 1.3 kB
  "--strip-producers", // 0.1 kB
];

type Wasm = Buffer<ArrayBuffer>;

/** Runs a binaryen tool on a module. `graph` lists the exports that wasm-metadce must keep. */
async function run(tool: string, wasm: Wasm, options: string[], graph?: unknown): Promise<Wasm> {
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  const [file, graphFile] = [join(folder, "module.wasm"), join(folder, "graph.json")];
  try {
    writeFileSync(file, wasm);
    if (graph) writeFileSync(graphFile, JSON.stringify(graph));
    const graphOptions = graph ? ["--graph-file", graphFile] : [];
    const command = [file, "-o", file, ...FEATURES, ...graphOptions, ...options];
    await promisify(execFile)(tool, command, { maxBuffer: Infinity });
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `name` identifies the module in the cache. */
export function optimise(name: string, wasm: Wasm, goal: keyof typeof PASSES): Promise<Wasm> {
  // This file's source is an input, so that changing a flag invalidates the cache.
  const inputs = [
    wasm,
    readFileSync(import.meta.filename),
    execFileSync("wasm-opt", ["--version"]),
  ];
  return cached(`optimise-${name}`, inputs, () => pruneAndOptimise(wasm, goal));
}

async function pruneAndOptimise(wasm: Wasm, goal: keyof typeof PASSES): Promise<Wasm> {
  const roots = WebAssembly.Module.exports(new WebAssembly.Module(wasm))
    .filter(({ name }) => !UNUSED_EXPORTS.test(name))
    .map(({ name }) => ({ name, export: name, root: true }));
  // --debuginfo keeps the function names, which --reorder-functions-by-name needs.
  // A chunk has no exports to prune: it puts its functions in the main module's table.
  const pruned = roots.length > 0 ? await run("wasm-metadce", wasm, ["--debuginfo"], roots) : wasm;
  return run("wasm-opt", pruned, [...PASSES[goal], ...SHARED_FLAGS]);
}

const importNames = (wasm: Wasm): string[] =>
  WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);

/**
 * Shortens the names of the imports. wasm-bindgen puts a hash in each, which does not compress.
 * This saves 6 kB in the wasm and its script, which esbuild must rename to match by using the
 * `renaming` options. The exports keep their names, because the chunks import some of them.
 */
export async function minifyNames(wasm: Wasm): Promise<{ wasm: Wasm; renaming: TransformOptions }> {
  // Without a shrink level, wasm-opt writes the code back less compactly. Saves 2.5 kB.
  const minified = await run("wasm-opt", wasm, ["--minify-imports", "--shrink-level=2"]);
  const [long, short] = [importNames(wasm), importNames(minified)];
  const renaming = {
    mangleProps: new RegExp(`^(${long.join("|")})$`),
    mangleQuoted: true,
    mangleCache: Object.fromEntries(long.map((name, index) => [name, short[index] ?? name])),
  };
  return { wasm: minified, renaming };
}
