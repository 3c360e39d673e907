// Prints what a visitor downloads, gzipped. With --enforce it fails above the budgets. Only CI
// gives that, because another Node's gzip differs by a few kilobytes.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const DIST = join(import.meta.dirname, "../dist");
const BUDGETS = [
  {
    name: "Before the first move",
    files: /^(index\.html|page-|style-|icon\.svg|manifest)/,
    // The target is 300, which plain Leptos does not reach. This guards against further growth.
    kilobytes: 500,
  },
  {
    name: "Engine, weights, books, atlas and puzzles",
    files: /^(engine|puzzles)-/,
    kilobytes: 1000,
  },
];

for (const { name, files, kilobytes } of BUDGETS) {
  const sizes = readdirSync(DIST)
    .filter((file) => files.test(file))
    .map((file) => ({ file, size: gzipSync(readFileSync(join(DIST, file))).length / 1000 }));
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  console.log(`${name}: ${total.toFixed(1)} kB gzipped, of ${String(kilobytes)}`);
  for (const { file, size } of sizes) console.log(`  ${size.toFixed(1).padStart(6)}  ${file}`);
  if (process.argv.includes("--enforce") && (total === 0 || total > kilobytes))
    process.exitCode = 1;
}
