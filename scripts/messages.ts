// Checks English against the code that uses it, and each other language against English.
// Codes, as in `es fr`, choose languages and leave the code out.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { Junk, Message, type SelectExpression, Visitor, parse } from "@fluent/syntax";
import type { MessageReference, VariableReference } from "@fluent/syntax";

import { LANGUAGES } from "./languages.ts";

const ROOT = join(import.meta.dirname, "..");
const faults: string[] = [];

/** What a message needs, with the messages that it refers to. */
class Needs extends Visitor {
  variables = new Set<string>();
  references = new Set<string>();
  selectors: { variable: string; keys: string[] }[] = [];

  constructor(private messages: Map<string, Message>) {
    super();
  }

  visitVariableReference({ id }: VariableReference): void {
    this.variables.add(id.name);
  }

  visitMessageReference({ id }: MessageReference): void {
    const isNew = !this.references.has(id.name);
    this.references.add(id.name);
    const message = this.messages.get(id.name);
    if (message && isNew) this.visit(message);
  }

  visitSelectExpression(node: SelectExpression): void {
    const variable = node.selector.type === "VariableReference" ? node.selector.id.name : "";
    const keys = node.variants.map(({ key }) => (key.type === "Identifier" ? key.name : key.value));
    this.selectors.push({ variable, keys });
    this.genericVisit(node);
  }
}

function read(code: string, source: string): Map<string, Needs> {
  const messages = new Map<string, Message>();
  for (const entry of parse(source, {}).body) {
    if (entry instanceof Junk) faults.push(`${code}: cannot read ${entry.content.slice(0, 60)}`);
    if (!(entry instanceof Message)) continue;
    if (messages.has(entry.id.name)) faults.push(`${code}: ${entry.id.name} is there twice`);
    messages.set(entry.id.name, entry);
  }
  return new Map(
    [...messages].map(([id, message]) => {
      const needs = new Needs(messages);
      needs.visit(message);
      for (const other of needs.references)
        if (!messages.has(other)) faults.push(`${code}: ${id} refers to no message: ${other}`);
      return [id, needs];
    }),
  );
}

const listed = (names: Iterable<string>): string => [...names].sort().join(", ") || "nothing";

/** The names that a call gives, from just after its id: `, pit, who = players.who(side))`. */
function variablesGiven(rest: string): string[] {
  let [depth, outermost] = [0, ""];
  for (const character of rest) {
    if (")]}".includes(character) && --depth < 0) break;
    if (depth === 0) outermost += character;
    if ("([{".includes(character)) depth++;
  }
  return [...outermost.matchAll(/,\s*(\w+)/g)].map(([, name]) => name ?? "");
}

function checkCode(english: Map<string, Needs>): void {
  const within = (folder: string): string[] =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(rs|ts)$/.test(file) && !file.includes("node_modules"))
      .map((file) => join(folder, file));
  const references = [...english.values()].flatMap((needs) => [...needs.references]);
  const used = new Set(["language-direction", ...references]);
  for (const file of ["index.html", ...within("src"), ...within("scripts")]) {
    const source = readFileSync(join(ROOT, file), "utf8");
    for (const call of source.matchAll(/(?:\bsay!?\(\s*|data-say=)"([\w-]+)"/g)) {
      const id = call[1] ?? "";
      used.add(id);
      const rest = source.slice(call.index + call[0].length, call.index + 2000);
      const given = listed(file.endsWith(".rs") ? variablesGiven(rest) : []);
      const needs = english.get(id);
      if (!needs) faults.push(`${file}: there is no message ${id}`);
      else if (given !== listed(needs.variables))
        faults.push(`${file}: ${id} needs ${listed(needs.variables)}, and is given ${given}`);
    }
  }
  for (const id of english.keys()) if (!used.has(id)) faults.push(`en: ${id} is never used`);
}

function checkTranslation(code: string, ours: Map<string, Needs>, english: Map<string, Needs>) {
  const rules = new Intl.PluralRules(code);
  const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count + 1)));
  const helpers = new Set([...ours.values()].flatMap((needs) => [...needs.references]));
  for (const id of ours.keys())
    if (!english.has(id) && !helpers.has(id)) faults.push(`${code}: ${id} is never used`);
  for (const [id, wanted] of english) {
    const needs = ours.get(id);
    const fault = (what: string) => faults.push(`${code}: ${id} ${what}`);
    if (!needs) {
      fault("is missing");
      continue;
    }
    if (listed(needs.variables) !== listed(wanted.variables))
      fault(`uses ${listed(needs.variables)}, and must use ${listed(wanted.variables)}`);
    const addressed = (it: Needs): string =>
      listed(
        new Set(it.selectors.filter(({ keys }) => keys.includes("you")).map((s) => s.variable)),
      );
    if (addressed(needs) !== addressed(wanted)) fault(`needs [you] for ${addressed(wanted)}`);
    for (const { keys } of needs.selectors) {
      const isPlural = keys.some((key) => /^(one|two|few|many)$/.test(key));
      const lacking = [...forms].filter((form) => !keys.includes(form));
      if (isPlural && lacking.length > 0) fault(`lacks the plural forms ${listed(lacking)}`);
    }
  }
}

const wanted = process.argv.slice(2);
const english = read("en", LANGUAGES.get("en") ?? "");
if (wanted.length === 0) checkCode(english);
for (const [code, source] of LANGUAGES)
  if (code !== "en" && (wanted.length === 0 || wanted.includes(code)))
    checkTranslation(code, read(code, source), english);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length === 0 ? 0 : 1;
