// Checks the English messages against the code that uses them, and every other language against
// English. With language codes as arguments, such as `es fr`, it checks only those translations.

import { Junk, Message, parse } from "@fluent/syntax";

import { LANGUAGES } from "./languages.ts";
import { MessageSummary } from "./message-summary.ts";
import { findMessageUses } from "./message-uses.ts";

const errors: string[] = [];

function parseMessages(code: string, source: string): Map<string, MessageSummary> {
  const messages = new Map<string, Message>();
  for (const entry of parse(source, {}).body) {
    if (entry instanceof Junk) errors.push(`${code}: cannot read ${entry.content.slice(0, 60)}`);
    if (!(entry instanceof Message)) continue;
    if (messages.has(entry.id.name)) errors.push(`${code}: ${entry.id.name} is defined twice`);
    messages.set(entry.id.name, entry);
  }
  return new Map(
    [...messages].map(([id, message]) => {
      const summary = new MessageSummary(messages);
      summary.visit(message);
      for (const other of summary.references)
        if (!messages.has(other)) errors.push(`${code}: ${id} refers to no message: ${other}`);
      return [id, summary];
    }),
  );
}

const formatList = (names: Iterable<string>): string => [...names].sort().join(", ") || "nothing";

async function checkAgainstCode(english: Map<string, MessageSummary>): Promise<void> {
  const references = [...english.values()].flatMap((summary) => [...summary.references]);
  // The Language class reads this message directly, without `say`.
  const used = new Set(["language-direction", ...references]);
  for (const { file, id, variables } of await findMessageUses()) {
    used.add(id);
    const [summary, given] = [english.get(id), formatList(variables)];
    if (!summary) errors.push(`${file}: there is no message ${id}`);
    else if (given !== formatList(summary.variables))
      errors.push(`${file}: ${id} needs ${formatList(summary.variables)}, and is given ${given}`);
  }
  for (const id of english.keys()) if (!used.has(id)) errors.push(`en: ${id} is never used`);
}

function checkTranslation(
  code: string,
  translation: Map<string, MessageSummary>,
  english: Map<string, MessageSummary>,
) {
  const rules = new Intl.PluralRules(code);
  // Only the plural forms that the counts 1 to 200 can select are required.
  const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count + 1)));
  const referenced = new Set(
    [...translation.values()].flatMap((summary) => [...summary.references]),
  );
  for (const id of translation.keys())
    if (!english.has(id) && !referenced.has(id)) errors.push(`${code}: ${id} is never used`);
  for (const [id, original] of english) {
    const summary = translation.get(id);
    const report = (problem: string) => errors.push(`${code}: ${id} ${problem}`);
    if (!summary) {
      report("is missing");
      continue;
    }
    if (formatList(summary.variables) !== formatList(original.variables))
      report(
        `uses ${formatList(summary.variables)}, and must use ${formatList(original.variables)}`,
      );
    const variablesWithYou = (it: MessageSummary): string =>
      formatList(
        new Set(it.selectors.filter(({ keys }) => keys.includes("you")).map((s) => s.variable)),
      );
    if (variablesWithYou(summary) !== variablesWithYou(original))
      report(`needs [you] for ${variablesWithYou(original)}`);
    for (const { keys } of summary.selectors) {
      const isPlural = keys.some((key) => /^(one|two|few|many)$/.test(key));
      const missing = [...forms].filter((form) => !keys.includes(form));
      if (isPlural && missing.length > 0) report(`lacks the plural forms ${formatList(missing)}`);
    }
  }
}

const requestedCodes = process.argv.slice(2);
const english = parseMessages("en", LANGUAGES.get("en") ?? "");
if (requestedCodes.length === 0) await checkAgainstCode(english);
for (const [code, source] of LANGUAGES)
  if (code !== "en" && (requestedCodes.length === 0 || requestedCodes.includes(code)))
    checkTranslation(code, parseMessages(code, source), english);
for (const error of errors) console.error(error);
process.exitCode = errors.length === 0 ? 0 : 1;
