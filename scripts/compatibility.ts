// Checks that the README names the oldest supported browsers. stylelint checks the CSS itself.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { OLDEST_BROWSERS } from "./oldest-browsers.ts";

const readme = readFileSync(join(import.meta.dirname, "../README.md"), "utf8").toLowerCase();
for (const [browser, version] of Object.entries(OLDEST_BROWSERS)) {
  const name = `${browser} ${String(version)}`;
  if (!readme.includes(name)) {
    console.error(`README.md does not name ${name}`);
    process.exitCode = 1;
  }
}
