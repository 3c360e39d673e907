// Writes the files of the engines' workers: their scripts, their wasm and their data.

import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { cached } from "./cache.ts";
import { optimise } from "./optimise.ts";
import { bundle, emit, isQuick, minify, take } from "./staging.ts";

/** The packed data depends on the files in these folders, and on the versions of the libraries. */
const PACKING_FOLDERS = ["../src/engine/data", "../src/rules"];

const filesIn = (folder: string): [name: string, content: Buffer][] =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);

/** Returns a JSON object with each packed file in base64, by its name. */
async function packData(): Promise<Buffer<ArrayBuffer>> {
  const folder = mkdtempSync(join(tmpdir(), "mancala-"));
  try {
    const binary = ["--no-default-features", "--features=pack-data", "--bin=pack-data"];
    await promisify(execFile)("cargo", ["run", "--quiet", "--locked", ...binary, folder]);
    const files = filesIn(folder).map(([name, content]) => [name, content.toString("base64")]);
    return Buffer.from(JSON.stringify(Object.fromEntries(files)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Returns the hashed name of each data file, by the name that the worker knows it by. */
async function emitData(): Promise<Record<string, string>> {
  const sources = PACKING_FOLDERS.flatMap(filesIn).map(([, content]) => content);
  const packed = await cached("pack-data", [...sources, readFileSync("../Cargo.lock")], packData);
  const files = Object.entries(JSON.parse(packed.toString()) as Record<string, string>);
  return Object.fromEntries(
    files.map(([name, content]) => [
      name,
      emit(`data-${name}`, "bin", Buffer.from(content, "base64")),
    ]),
  );
}

async function emitWasm(binary: string): Promise<string> {
  const compiled = take(new RegExp(`^${binary}.*\\.wasm$`));
  return emit(binary, "wasm", isQuick ? compiled : await optimise(binary, compiled, "speed"));
}

async function emitWorker(
  binary: string,
  dataFiles: Promise<Record<string, string>> | Record<string, string>,
): Promise<string> {
  const [WASM, DATA_FILES] = await Promise.all([emitWasm(binary), dataFiles]);
  const bindings = take(new RegExp(`^${binary}.*\\.js$`)).toString();
  const script = bindings + bundle("browser/engine.ts", { WASM, DATA_FILES });
  return emit(binary, "js", minify(script, { format: "iife" }));
}

/** Returns the name of each game's worker script. */
export async function emitEngines(): Promise<{ kalah: string; oware: string }> {
  const [kalah, oware] = await Promise.all([
    emitWorker("engine", emitData()),
    emitWorker("oware", {}),
  ]);
  return { kalah, oware };
}
