// Reads and writes the files of the build that Trunk is staging, and bundles scripts for it.

import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { type BuildOptions, type TransformOptions, buildSync, transformSync } from "esbuild";

import { hash } from "./html.ts";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";

export const staging = process.env.TRUNK_STAGING_DIR ?? "";
export const isRelease = process.env.TRUNK_PROFILE === "release";
/** A quick build, for tests, skips wasm optimisation and renders only the English game page. */
export const isQuick = !isRelease || process.env.MANCALA_QUICK === "1";
/** Matches the names that `emit` makes. */
export const HASHED = /^[a-z0-9-]+-[0-9a-f]{12}\./;

const BROWSERS = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => `${name}${String(version)}`,
);

if (staging === "") throw new Error("Trunk runs this script: use scripts/build");

/** Removes the staged file whose name matches, and returns its content. */
export function take(pattern: RegExp): Buffer<ArrayBuffer> {
  const name = readdirSync(staging).find((name) => pattern.test(name));
  if (name === undefined) throw new Error(`Trunk made no file that matches ${String(pattern)}`);
  const content = readFileSync(join(staging, name));
  rmSync(join(staging, name));
  return content;
}

/** Writes a file with a content hash in its name, and returns that name. */
export function emit(stem: string, extension: string, content: string | Buffer): string {
  const name = `${stem}-${hash(content, "hex").slice(0, 12)}.${extension}`;
  writeFileSync(join(staging, name), content);
  return name;
}

export function bundle(
  entry: string,
  constants: Record<string, unknown> = {},
  options: BuildOptions = {},
): string {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const built = buildSync({
    bundle: true,
    minify: true,
    target: BROWSERS,
    define,
    entryPoints: [entry],
    loader: { ".svg": "dataurl" },
    external: ["./page-*", "../page-*"],
    ...options,
    write: false,
  });
  return built.outputFiles.map((file) => file.text).join("");
}

export function minify(script: string, options: TransformOptions): string {
  return transformSync(script, { minify: true, target: BROWSERS, ...options }).code;
}
