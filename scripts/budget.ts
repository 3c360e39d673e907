// Prints how much a visitor downloads from a host that serves the Brotli files. With --enforce,
// which only CI passes, it fails if a budget is exceeded.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const DIST = join(import.meta.dirname, "../dist");
const built = readdirSync(DIST, { recursive: true, encoding: "utf8" })
  .filter((file) => /\.(br|woff2)$/.test(file))
  .map((file) => ({ file, size: statSync(join(DIST, file)).size / 1000 }));
const largest = (files: RegExp): string =>
  built
    .filter(({ file }) => files.test(file))
    .reduce((one, other) => (one.size > other.size ? one : other)).file;

// A visitor downloads the HTML and messages of only one language, so count the largest.
const firstFiles = [
  "page-|icon\\.svg|manifest|font-bold|portrait-(classic|seed)",
  largest(/^(\w\w\/)?index\.html/),
  largest(/^words-/),
].join("|");
const withChunk = (chunk: string): string =>
  `${firstFiles}|font-regular|chunk-.*(styles|links|${chunk})|${largest(/^more-words-/)}`;

/** Slow 4G delivers 300 kB in 1.8 s, and 500 kB in 2.8 s. */
const BUDGETS = [
  { name: "Before the first move", files: firstFiles, kilobytes: 300 },
  {
    name: "A link to a review or a puzzle",
    files: `${withChunk("coaching")}|puzzles`,
    kilobytes: 500,
  },
  { name: "An invitation", files: withChunk("friends"), kilobytes: 500 },
  { name: "The engine, with its standard weights", files: "engine-", kilobytes: 200 },
  { name: "Everything that the engine can fetch", files: "engine-|data-", kilobytes: 1000 },
  { name: "Oware's engine", files: "oware-\\w+\\.", kilobytes: 250 },
];

const listed = new Set<string>();
for (const { name, files, kilobytes } of BUDGETS) {
  const sizes = built.filter(({ file }) => new RegExp(`^(${files})`).test(file));
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  console.log(`${name}: ${total.toFixed(1)} kB with Brotli, of ${String(kilobytes)}`);
  for (const { file, size } of sizes.filter(({ file }) => !listed.has(file))) {
    console.log(`  ${size.toFixed(1).padStart(6)}  ${file}`);
    listed.add(file);
  }
  if (process.argv.includes("--enforce") && (total === 0 || total > kilobytes))
    process.exitCode = 1;
}
