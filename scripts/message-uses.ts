// Finds every use of a message in the Rust code, the scripts and index.html.

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { GlobalRegistrator } from "@happy-dom/global-registrator";
import ts from "typescript";
import { Language, type Node, Parser } from "web-tree-sitter";

/** One place where the code asks for a message. */
export interface MessageUse {
  file: string;
  id: string;
  /** The names of the variables that the code passes. */
  variables: string[];
}

const ROOT = join(import.meta.dirname, "..");
const read = (file: string): string => readFileSync(join(ROOT, file), "utf8");

const filesIn = (folder: string, extension: string): string[] =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(extension) && !file.includes("node_modules"))
    .map((file) => join(folder, file));

/**
 * Finds calls such as `say!("played", pit, who = name)`. It looks at a macro's tokens, not at
 * expressions, because a call inside another macro such as `view!` is not parsed any further.
 */
function usesInRust(file: string, parser: Parser): MessageUse[] {
  const root = parser.parse(read(file))?.rootNode;
  if (!root || root.hasError) throw new Error(`${file} could not be parsed`);
  const isSay = (tokenTree: Node): boolean => {
    const [bang, path] = [tokenTree.previousSibling, tokenTree.previousSibling?.previousSibling];
    return bang?.type === "!" && (path?.childForFieldName("name") ?? path)?.text === "say";
  };
  return root
    .descendantsOfType("token_tree")
    .filter(isSay)
    .flatMap(({ children }) => {
      const [id, ...rest] = children.slice(1, -1).filter((token) => !token.isExtra);
      if (id?.type !== "string_literal") return [];
      const names = rest.filter((_, index) => rest[index - 1]?.type === ",");
      return { file, id: id.text.slice(1, -1), variables: names.map(({ text }) => text) };
    });
}

/** Finds calls such as `language.say("play-title")`. The scripts pass no variables. */
function usesInTypeScript(file: string): MessageUse[] {
  const uses: MessageUse[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
      const [id] = node.arguments;
      if (node.expression.name.text === "say" && id && ts.isStringLiteral(id))
        uses.push({ file, id: id.text, variables: [] });
    }
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest));
  return uses;
}

/** Finds attributes such as `data-say="crash"`. */
async function usesInHtml(file: string): Promise<MessageUse[]> {
  GlobalRegistrator.register();
  const page = new DOMParser().parseFromString(read(file), "text/html");
  const elements = [...page.querySelectorAll<HTMLElement>("[data-say]")];
  const uses = elements.map(({ dataset }) => ({ file, id: dataset.say ?? "", variables: [] }));
  await GlobalRegistrator.unregister();
  return uses;
}

export async function findMessageUses(): Promise<MessageUse[]> {
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve("tree-sitter-rust/tree-sitter-rust.wasm");
  const parser = new Parser().setLanguage(await Language.load(grammar));
  return [
    ...filesIn("src", ".rs").flatMap((file) => usesInRust(file, parser)),
    ...filesIn("scripts", ".ts").flatMap(usesInTypeScript),
    ...(await usesInHtml("index.html")),
  ];
}
