// Reads the site's languages. Every Fluent file in src/words/languages is one language.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "../src/words/languages");

/** Each language's Fluent source, by its code. */
export const LANGUAGES = new Map(
  readdirSync(FOLDER)
    .filter((file) => file.endsWith(".ftl"))
    .sort()
    .map((file) => [file.slice(0, -".ftl".length), readFileSync(join(FOLDER, file), "utf8")]),
);
