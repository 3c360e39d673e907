// Runs binaryen on a wasm module. Trunk could run wasm-opt, but not wasm-metadce before it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import type { TransformOptions } from "esbuild";

const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];
/** Leptos links in a streams library, whose exports keep code alive that nothing calls. */
const UNUSED_EXPORTS = /intounderlying/;
/** Each makes the page's module shorter, but by making it less repetitive, so its Brotli is longer. */
const SKIPPED = [
  "merge-similar-functions",
  "code-folding",
  "local-cse",
  "inlining-optimizing",
  "dae-optimizing",
  "simplify-locals",
  "merge-locals",
  "memory-packing",
];
const PASSES = {
  size: [
    ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
    ...SKIPPED.map((pass) => `--skip-pass=${pass}`),
    // Alike code compresses better side by side, and the functions' names sort it so.
    "--reorder-functions-by-name",
  ],
  speed: ["-O3"],
};

type Wasm = Buffer<ArrayBuffer>;

/** `graph` is written to a file, for a tool that reads its roots from one. */
function run(tool: string, wasm: Wasm, options: string[], graph?: unknown): Wasm {
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  const [file, graphFile] = [join(folder, "module.wasm"), join(folder, "graph.json")];
  try {
    writeFileSync(file, wasm);
    if (graph) writeFileSync(graphFile, JSON.stringify(graph));
    const graphOptions = graph ? ["--graph-file", graphFile] : [];
    execFileSync(tool, [file, "-o", file, ...FEATURES, ...graphOptions, ...options], {
      stdio: ["ignore", "ignore", "inherit"],
    });
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function optimise(wasm: Wasm, goal: keyof typeof PASSES): Wasm {
  const roots = WebAssembly.Module.exports(new WebAssembly.Module(wasm))
    .filter(({ name }) => !UNUSED_EXPORTS.test(name))
    .map(({ name }) => ({ name, export: name, root: true }));
  const pruned = run("wasm-metadce", wasm, ["--debuginfo"], roots);
  const options = ["--low-memory-unused", "--zero-filled-memory", "--strip-producers"];
  return run("wasm-opt", pruned, [...PASSES[goal], ...options]);
}

/** The names that a module shares with its script, in the module's order. */
function sharedNames(wasm: Wasm): string[] {
  const module = new WebAssembly.Module(wasm);
  return [
    ...WebAssembly.Module.imports(module).flatMap(({ module, name }) => [module, name]),
    ...WebAssembly.Module.exports(module).map(({ name }) => name),
  ];
}

/**
 * wasm-bindgen ends each import's name with a hash, which does not compress. Short names save 7 kB.
 * `renaming` makes esbuild give the script the same ones.
 */
export function minifyNames(wasm: Wasm): { wasm: Wasm; renaming: TransformOptions } {
  // Without a shrink level it would write the code back less tightly.
  const options = ["--minify-imports-and-exports-and-modules", "--shrink-level=2"];
  const minified = run("wasm-opt", wasm, options);
  const [long, short] = [sharedNames(wasm), sharedNames(minified)];
  const renaming = {
    mangleProps: new RegExp(`^(${long.join("|")})$`),
    mangleQuoted: true,
    mangleCache: Object.fromEntries(long.map((name, at) => [name, short[at] ?? name])),
  };
  return { wasm: minified, renaming };
}
