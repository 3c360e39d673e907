// Bundles the stylesheets, and writes the fonts and portraits that they refer to as files of their
// own, so that a browser downloads only those that it shows.

import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";

import subsetFont from "subset-font";

import { LANGUAGES } from "./languages.ts";
import { bundle, emit } from "./staging.ts";

const NUNITO = "node_modules/@fontsource-variable/nunito";
/** The weight of each font file that `style/fonts.css` names. */
const WEIGHTS = { regular: 500, bold: 750 };
/** Printable ASCII, for names and links, and the signs that the code adds to messages. */
const ALWAYS_KEPT = String.fromCharCode(...Array.from({ length: 95 }, (_, it) => it + 32)) + "×−·";

/** Returns Nunito at one weight, with only the characters that the site's text has. */
function subset(weight: number): Promise<Buffer> {
  const font = readFileSync(`${NUNITO}/files/nunito-latin-wght-normal.woff2`);
  const options = {
    targetFormat: "woff2" as const,
    variationAxes: { wght: weight },
    // Kerning is the only layout feature that the page needs.
    keepFeatures: ["kern"],
    noLayoutClosure: true,
    noHinting: true,
    dropTables: ["STAT", "HVAR", "MVAR", "GSUB", "gasp", "prep"],
  };
  return subsetFont(font, ALWAYS_KEPT + [...LANGUAGES.values()].join(""), options);
}

/** The hashed name of each file, by the path that the stylesheets use for it. */
const assets = new Map<string, string>();
for (const [name, weight] of Object.entries(WEIGHTS))
  assets.set(`fonts/${name}.woff2`, emit(`font-${name}`, "woff2", await subset(weight)));
emit("font-licence", "txt", readFileSync(`${NUNITO}/LICENSE`));
for (const file of readdirSync("../style/portraits")) {
  const picture = readFileSync(`../style/portraits/${file}`);
  assets.set(`portraits/${file}`, emit(`portrait-${basename(file, ".svg")}`, "svg", picture));
}

/** Returns a minified stylesheet from `style/`, for a file whose path to the site's root is `root`. */
export function stylesheet(name: string, root = ""): string {
  const css = bundle(`../style/${name}`, {}, { external: ["fonts/*", "portraits/*"] });
  return css.replace(/(fonts|portraits)\/[\w.-]+/g, (path) => {
    const file = assets.get(path);
    if (file === undefined) throw new Error(`style/${name} refers to a missing file: ${path}`);
    return root + file;
  });
}
