// Writes the files of the app itself: its script, its main module, its chunks and its messages.

import { readFileSync, readdirSync } from "node:fs";

import { Language } from "./browser/language.ts";
import { LANGUAGES } from "./languages.ts";
import { minifyNames, optimise } from "./optimise.ts";
import type { App } from "./snapshot.ts";
import { splitMessages } from "./split-messages.ts";
import { type ChunkFile, splitPage } from "./split.ts";
import { bundle, emit, isQuick, minify, take } from "./staging.ts";
import { stylesheet } from "./stylesheets.ts";

/** The hashed names of the files that the boot script loads. */
export interface AppFiles {
  script: string;
  wasm: string;
  formatter: string;
  chunkStyles: string;
  chunkFiles: { loaderName: string; chunks: string[]; url: string }[];
  languages: {
    code: string;
    name: string;
    firstFile: string;
    chunksFile: string;
    referenceFile: string;
  }[];
}

const nameOf = ({ chunks }: ChunkFile): string => `chunk-${chunks.join("-")}`;

async function optimiseMain(main: Buffer<ArrayBuffer>): ReturnType<typeof minifyNames> {
  return isQuick ? { wasm: main, renaming: {} } : minifyNames(await optimise("page", main, "size"));
}

async function optimiseChunk(file: ChunkFile): Promise<ChunkFile> {
  return isQuick ? file : { ...file, wasm: await optimise(nameOf(file), file.wasm, "size") };
}

function emitLanguages(main: Buffer, chunkFiles: ChunkFile[]): AppFiles["languages"] {
  const bootFiles = ["../index.html", ...readdirSync("browser").map((file) => `browser/${file}`)];
  const firstCode = Buffer.concat([main, ...bootFiles.map((file) => readFileSync(file))]);
  // The rules and the tips are half of the text, so a link to a review or a game does not wait for them.
  const outsideReference = chunkFiles.filter(({ chunks }) => chunks.join() !== "reference");
  const chunksCode = Buffer.concat(outsideReference.map(({ wasm }) => wasm));
  return [...LANGUAGES].map(([code, source]) => {
    const [first = "", chunks = "", reference = ""] = splitMessages(source, [
      firstCode,
      chunksCode,
    ]);
    return {
      code,
      name: new Language(code, source).say("language-name"),
      firstFile: emit(`words-${code}`, "txt", first),
      chunksFile: emit(`more-words-${code}`, "txt", chunks),
      referenceFile: emit(`reference-words-${code}`, "txt", reference),
    };
  });
}

export async function emitApp(): Promise<{ app: App; files: AppFiles }> {
  // Trunk's own output is not split, and cannot run.
  for (const unsplit of [/^page.*\.wasm$/, /^page.*\.js$/]) take(unsplit);
  const page = splitPage();
  const [{ wasm, renaming }, chunkFiles] = await Promise.all([
    optimiseMain(page.main),
    Promise.all(page.chunkFiles.map(optimiseChunk)),
  ]);
  const script = minify(page.script, { format: "esm", ...renaming });
  const files = {
    script: emit("page", "js", script),
    wasm: emit("page", "wasm", wasm),
    formatter: emit("page", "js", bundle("browser/language.ts", {}, { format: "esm" })),
    chunkStyles: emit("chunk-styles", "css", stylesheet("chunks.css")),
    chunkFiles: chunkFiles.map((file) => ({
      loaderName: file.loaderName,
      chunks: file.chunks,
      url: emit(nameOf(file), "wasm", file.wasm),
    })),
    languages: emitLanguages(wasm, chunkFiles),
  };
  return { app: { script, wasm: new WebAssembly.Module(wasm), chunkFiles }, files };
}
