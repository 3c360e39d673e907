// Splits the page's wasm into a main module and chunks, at the functions in
// src/app/split_points.rs. Trunk cannot do this, so it starts again from the compiler's output.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { bundle, isRelease } from "./staging.ts";

/** A wasm file that one chunk needs, or that several chunks share. */
export interface ChunkFile {
  /** The name by which the splitter's loader asks for this file. */
  loaderName: string;
  chunks: string[];
  wasm: Buffer<ArrayBuffer>;
}

/** The page's code after splitting. */
export interface SplitPage {
  /** wasm-bindgen's bindings and the splitter's loader, as one module. */
  script: string;
  main: Buffer<ArrayBuffer>;
  chunkFiles: ChunkFile[];
}

function compiledPage(): string {
  const metadata = execFileSync("cargo", ["metadata", "--format-version=1", "--no-deps"]);
  const { target_directory } = JSON.parse(metadata.toString()) as { target_directory: string };
  return join(
    target_directory,
    "wasm32-unknown-unknown",
    isRelease ? "page" : "debug",
    "page.wasm",
  );
}

/** The splitter names a chunk's own file after it. For a shared file it writes only a comment. */
function chunksThatNeed(file: string, loader: string): string[] {
  const stem = file.replace(".wasm", "");
  if (stem.startsWith("split_")) return [stem.replace("split_", "")];
  const comment = new RegExp(`/\\* (.+) \\*/\\nconst __${stem} `).exec(loader)?.[1];
  if (comment === undefined) throw new Error(`The loader does not say what needs ${file}`);
  return comment.split(", ");
}

export function splitPage(): SplitPage {
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  const run = (tool: string, ...options: string[]): void => {
    execFileSync(tool, options, { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  };
  try {
    run("wasm-split-cli", compiledPage(), ".", "--out-name=page");
    const keepForChunks = ["--keep-lld-exports", "--no-demangle"];
    run("wasm-bindgen", "page.wasm", "--target=web", "--out-dir=.", ...keepForChunks);
    const loader = readFileSync(join(folder, "__wasm_split.js"), "utf8");
    const chunkFiles = readdirSync(folder)
      .filter((file) => /^(split|chunk)_.*\.wasm$/.test(file))
      .map((file) => ({
        loaderName: file,
        chunks: chunksThatNeed(file, loader),
        wasm: readFileSync(join(folder, file)),
      }));
    const script = bundle(
      join(folder, "page.js"),
      {},
      {
        format: "esm",
        // browser/chunks.ts knows the files' hashed names, and may have started a download already.
        define: { fetch: "mancalaChunks.fetchFile", "import.meta.url": "location.href" },
        logOverride: { "duplicate-object-key": "silent" },
      },
    );
    return { script, main: readFileSync(join(folder, "page_bg.wasm")), chunkFiles };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
