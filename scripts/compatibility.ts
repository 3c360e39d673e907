// Checks the styles against MDN's data on the oldest browsers, and that the README names those.

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { AtRule, type Declaration, parse } from "postcss";

import { OLDEST } from "./oldest-browsers.ts";

const ROOT = join(import.meta.dirname, "..");
const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data") as CompatData;
/** A browser without these only draws the page a little less finely, or has a prefixed twin. */
const OPTIONAL =
  /^(-webkit-.*|user-select|text-size-adjust|text-wrap|scrollbar-width|forced-color-adjust)$/;

const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name]) => name ?? "");

const isGuarded = ({ parent, prop, value }: Declaration): boolean =>
  parent instanceof AtRule && parent.name === "supports" && parent.params === `(${prop}: ${value})`;

/** Paths in MDN's data. Those that it does not have are no features, and are passed over. */
function featuresOf(styles: string): string[][] {
  const paths: string[][] = [];
  parse(styles).walk((node) => {
    if (node.type === "atrule") paths.push(["at-rules", node.name]);
    if (node.type === "rule") {
      if (node.selector.includes("&")) paths.push(["selectors", "nesting"]);
      for (const name of matches(node.selector, /:([a-z-]+)/g)) paths.push(["selectors", name]);
    }
    if (node.type !== "decl" || OPTIONAL.test(node.prop) || isGuarded(node)) return;
    paths.push(["properties", node.prop], ["properties", node.prop, node.value]);
    if (node.prop === "content" && / \/ /.test(node.value))
      paths.push(["properties", "content", "alt_text"]);
    for (const name of matches(node.value, /([a-z-]+)\(/g))
      paths.push(["types", name], ["types", "color", name], ["types", "gradient", name]);
    for (const unit of matches(node.value, /\d([a-z]+)/g)) paths.push(["types", "length", unit]);
  });
  return paths;
}

function lacking(path: string[]): string[] {
  const feature = path.reduce<Identifier | undefined>((within, name) => within?.[name], css);
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const ranges = [support[browser as keyof typeof OLDEST] ?? []].flat();
    const plain = ranges.filter((range) => !range.prefix && !range.flags);
    const since = plain.map((range) => parseFloat(String(range.version_added).replace("≤", "")));
    return since.some((version) => version <= oldest) ? [] : [`${browser} ${String(oldest)}`];
  });
}

const faults = new Set<string>();
for (const file of readdirSync(join(ROOT, "style")).filter((name) => name.endsWith(".css"))) {
  for (const path of featuresOf(readFileSync(join(ROOT, "style", file), "utf8")))
    for (const browser of lacking(path))
      faults.add(`style/${file}: ${browser} lacks ${path.join(".")}`);
}
const readme = readFileSync(join(ROOT, "README.md"), "utf8").toLowerCase();
for (const [browser, oldest] of Object.entries(OLDEST)) {
  const name = `${browser} ${String(oldest)}`;
  if (!readme.includes(name)) faults.add(`README.md does not name ${name}`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size === 0 ? 0 : 1;
