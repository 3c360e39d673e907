// Caches the results of the build's slow steps in target/, so that unchanged wasm is not optimised
// or compressed again.

import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { hash } from "./html.ts";

const CACHE = join(import.meta.dirname, "../target/finish-cache");

/**
 * Returns the result of `compute`, or its earlier result for the same `inputs`. These must include
 * everything that the result depends on. Only the latest result of each `step` is kept.
 */
export async function cached(
  step: string,
  inputs: (string | Buffer)[],
  compute: () => Buffer<ArrayBuffer> | Promise<Buffer<ArrayBuffer>>,
): Promise<Buffer<ArrayBuffer>> {
  const folder = join(CACHE, step);
  const file = join(folder, hash(inputs.map((input) => hash(input, "hex")).join(""), "hex"));
  if (existsSync(file)) return readFileSync(file);
  const result = await compute();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  // Renaming is atomic, so an interrupted build cannot leave a truncated result.
  writeFileSync(`${file}.partial`, result);
  renameSync(`${file}.partial`, file);
  return result;
}
