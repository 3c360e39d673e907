// Prints how much a visitor downloads from a host that serves the Brotli files. With --enforce,
// which only CI passes, it fails if a budget is exceeded.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const DIST = join(import.meta.dirname, "../dist");
const built = readdirSync(DIST, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".br"))
  .map((file) => ({ file, size: statSync(join(DIST, file)).size / 1000 }));
const largest = (files: RegExp): string =>
  built
    .filter(({ file }) => files.test(file))
    .reduce((one, other) => (one.size > other.size ? one : other)).file;
/** A visitor downloads the HTML and messages of only one language, so count the largest. */
const largestLanguage = `${largest(/^(\w\w\/)?index\.html/)}|${largest(/^words-/)}`;
const BUDGETS = [
  {
    name: "Before the first move",
    files: new RegExp(`^(page-|icon\\.svg|manifest|${largestLanguage})`),
    // The target is 450 kB, or 2.7 s on slow 4G. docs/performance.md says why the budget is higher.
    kilobytes: 505,
  },
  {
    name: "Engine, weights, books, atlas, puzzles and QR code",
    files: /^(engine|puzzles|qr)-/,
    kilobytes: 1000,
  },
];

for (const { name, files, kilobytes } of BUDGETS) {
  const sizes = built.filter(({ file }) => files.test(file));
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  console.log(`${name}: ${total.toFixed(1)} kB with Brotli, of ${String(kilobytes)}`);
  for (const { file, size } of sizes) console.log(`  ${size.toFixed(1).padStart(6)}  ${file}`);
  if (process.argv.includes("--enforce") && (total === 0 || total > kilobytes))
    process.exitCode = 1;
}
