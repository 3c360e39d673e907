// Trunk's last step. It optimises and bundles, names every file after its content, draws the first
// screen and the plain pages, lists the build for the service worker, and compresses it.

import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants as zlib } from "node:zlib";

import { type BuildOptions, type TransformOptions, buildSync, transformSync } from "esbuild";

import { Language } from "./browser/language.ts";
import { SITE, describe, escaped, hash, icons, pathIn, securityPolicy, topFrom } from "./html.ts";
import { LANGUAGES } from "./languages.ts";
import { OLDEST } from "./oldest-browsers.ts";
import { minifyNames, optimise } from "./optimise.ts";
import { drawPlainPages, linksToPlainPages, sitemap } from "./plain-pages.ts";
import { readRelay, withRelay } from "./relay-address.ts";
import { type App, snapshot } from "./snapshot.ts";

const staging = process.env.TRUNK_STAGING_DIR ?? "";
const isRelease = process.env.TRUNK_PROFILE === "release";
/** A quick build, for tests, leaves out the slow passes over the wasm and all pages but the first. */
const isQuick = !isRelease || process.env.MANCALA_QUICK === "1";
const relay = readRelay(process.env.RELAY_URL);
const languages = [...LANGUAGES].map(([code, source]) => new Language(code, source));
const BROWSERS = Object.entries(OLDEST).map(([name, version]) => `${name}${String(version)}`);
const MARKER = /<!-- scripts\/finish\.ts.*?-->/;
const FIRST_SCREEN = '<div id="first-screen">';
const HASHED = /^(page|engine|puzzles|qr|words-[a-z]+)-[0-9a-f]{12}\./;
/** The rest of what the app needs offline. Other files in public/ are the host's business. */
const UNHASHED = /^(manifest\.webmanifest|icon.*)$/;
/** Pictures are compressed already. */
const COMPRESSIBLE = /\.(html|js|wasm|txt|svg|webmanifest)$/;

type Content = string | Buffer;

/** The hashed files that the game's page names. */
interface Built {
  script: string;
  wasm: string;
  formatter: string;
  languages: { code: string; name: string; file: string }[];
  /** Those that the app fetches when it needs them, by the name that it knows each by. */
  onDemand: Record<string, string>;
}

/** Removes the one staged file whose name matches, and gives its content. */
function take(pattern: RegExp): Buffer<ArrayBuffer> {
  const name = readdirSync(staging).find((name) => pattern.test(name));
  if (name === undefined) throw new Error(`Trunk made no file that matches ${String(pattern)}`);
  const content = readFileSync(join(staging, name));
  rmSync(join(staging, name));
  return content;
}

function emit(stem: string, extension: string, content: Content): string {
  const name = `${stem}-${hash(content, "hex").slice(0, 12)}.${extension}`;
  writeFileSync(join(staging, name), content);
  return name;
}

function bundle(entry: string, constants: Record<string, unknown> = {}, format?: "esm"): string {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const options: BuildOptions = { bundle: true, minify: true, target: BROWSERS, define, format };
  const built = buildSync({
    ...options,
    entryPoints: [entry],
    loader: { ".svg": "dataurl" },
    external: ["./page-*", "../page-*"],
    write: false,
  });
  return built.outputFiles.map((file) => file.text).join("");
}

function minify(script: string, options: TransformOptions): string {
  return transformSync(script, { minify: true, target: BROWSERS, ...options }).code;
}

function takeWasm(stem: string, goal: "size" | "speed"): Buffer<ArrayBuffer> {
  const wasm = take(new RegExp(`^${stem}.*\\.wasm$`));
  return isQuick ? wasm : optimise(wasm, goal);
}

function emitEngine(): string {
  const wasm = emit("engine", "wasm", takeWasm("engine", "speed"));
  const script = take(/^engine.*\.js$/).toString() + bundle("browser/engine.ts", { WASM: wasm });
  return emit("engine", "js", minify(script, { format: "iife" }));
}

/** Gives what the start-up script needs to know of each language. */
function emitLanguages(): Built["languages"] {
  return languages.map((language) => {
    const withoutComments = LANGUAGES.get(language.code)?.replace(/^#.*\n/gm, "") ?? "";
    const file = emit(`words-${language.code}`, "txt", withoutComments);
    return { code: language.code, name: language.say("language-name"), file };
  });
}

function appPolicy(script: string, style: string): string {
  return securityPolicy(style, [
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${hash(script, "base64")}'`,
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
  ]);
}

function emitApp(): { app: App; built: Built } {
  const plain = { wasm: takeWasm("page", "size"), renaming: {} };
  const { wasm, renaming } = isQuick ? plain : minifyNames(plain.wasm);
  const bindings = minify(take(/^page.*\.js$/).toString(), { format: "esm", ...renaming });
  const built = {
    script: emit("page", "js", bindings),
    wasm: emit("page", "wasm", wasm),
    formatter: emit("page", "js", bundle("browser/language.ts", {}, "esm")),
    languages: emitLanguages(),
    onDemand: {
      engine: emitEngine(),
      puzzles: emit("puzzles", "txt", take(/^puzzles\.tsv$/)),
      qr: emit("qr", "js", bundle("browser/qr.ts")),
    },
  };
  return { app: { script: bindings, wasm: new WebAssembly.Module(wasm) }, built };
}

/**
 * The game's page in one language. It has no canonical link, because an iPhone's own Share button
 * would pass that on in place of the invitation or the replay in the address.
 */
async function drawGamePage(language: Language): Promise<string> {
  const top = topFrom(pathIn(language));
  const atTop = (file: string): string => (top || "./") + file;
  const boot = bundle("browser/boot.ts", {
    TOP: top,
    SCRIPT: atTop(built.script),
    WASM: atTop(built.wasm),
    FORMATTER: atTop(built.formatter),
    LANGUAGES: built.languages.map((it) => ({ ...it, file: top + it.file })),
    PAGE_LANGUAGE: language.code,
    IS_RELEASE: isRelease,
  });
  const firstScreen = await snapshot(app, { language, route: "#/", within: "#first-screen" });
  // In the page itself, so that the first screen waits for no second file.
  const style = bundle("../style/main.css") + firstScreen.css;
  const [title, description] = [language.say("play-title"), language.say("play-page-about")];
  const head = [
    // `trunk serve` adds a script of its own, which the policy would block.
    isRelease ? appPolicy(boot, style) : "",
    describe(language, languages, { title, description, folder: "" }),
    icons(top),
    `<link rel="apple-touch-icon" href="${top}icon-192.png">`,
    `<link rel="manifest" href="${top}manifest.webmanifest">`,
    `<meta name="top" content="${top}">`,
    ...Object.entries(built.onDemand).map(
      ([name, file]) => `<meta name="${name}" content="${top}${file}">`,
    ),
    `<script>${boot}</script>`,
    `<link rel="modulepreload" href="${atTop(built.script)}">`,
    `<style>${style}</style>`,
  ].join("\n");
  return template
    .replace(/\n\s+/g, "\n")
    .replace(/<html.*?>/, `<html lang="${language.code}" dir="${language.direction}">`)
    .replace(/data-say="(.+?)">/g, (tag, id: string) => tag + escaped(language.say(id)))
    .replaceAll("<!-- plain pages -->", () => linksToPlainPages(language))
    .replace(FIRST_SCREEN, () => FIRST_SCREEN + firstScreen.html)
    .replace(MARKER, () => head);
}

/** Each page's HTML, by the path of its folder. */
async function drawPages(): Promise<Map<string, string>> {
  const pages = new Map<string, string>();
  for (const language of languages.filter(({ code }) => code === "en" || !isQuick))
    pages.set(pathIn(language), withRelay(await drawGamePage(language), relay));
  if (isQuick) return pages;
  const plainPages = await drawPlainPages(app, languages, bundle("../style/plain.css"));
  return new Map([...pages, ...plainPages]);
}

/** Gives their files. Each carries `mark`, which tells this build's pages from any other's. */
function emitPages(pages: Map<string, string>, mark: string): string[] {
  for (const [path, html] of pages) {
    const marked = html.replace("</head>", `<meta name="build" content="${mark}"></head>`);
    mkdirSync(join(staging, path), { recursive: true });
    writeFileSync(join(staging, path, "index.html"), marked);
  }
  if (SITE) writeFileSync(join(staging, "sitemap.xml"), sitemap([...pages.keys()]));
  return [...pages.keys()].map((path) => `${path}index.html`);
}

function emitServiceWorker(mark: string, pages: string[]): void {
  // With integrity hashes, a half-published build fails to install and cannot be mixed in.
  const files = readdirSync(staging)
    .filter((url) => HASHED.test(url) || UNHASHED.test(url))
    .concat(pages)
    .sort()
    .map((url) => {
      const content = readFileSync(join(staging, url));
      return HASHED.test(url)
        ? { url, revision: null, integrity: `sha256-${hash(content, "base64")}` }
        : { url, revision: hash(content, "hex").slice(0, 12) };
    });
  const script = bundle("service-worker/index.ts", {
    FILES: files,
    MARK: mark,
    "process.env.NODE_ENV": "production",
  });
  writeFileSync(join(staging, "service-worker.js"), script);
}

/** Hosts that can, send these in place of the files that they stand beside. */
function emitBrotli(): void {
  const params = { [zlib.BROTLI_PARAM_QUALITY]: isQuick ? 1 : zlib.BROTLI_MAX_QUALITY };
  const names = readdirSync(staging, { recursive: true, encoding: "utf8" });
  for (const name of names.filter((name) => COMPRESSIBLE.test(name))) {
    const file = join(staging, name);
    writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file), { params }));
  }
}

if (staging === "") throw new Error("Trunk runs this script: use scripts/build");
const template = take(/^index\.html$/).toString();
if (!MARKER.test(template) || !template.includes(FIRST_SCREEN))
  throw new Error("index.html has lost a marker for this script");
const { app, built } = emitApp();
const pages = await drawPages();
const mark = hash([...pages.values()].join(""), "hex").slice(0, 16);
emitServiceWorker(mark, emitPages(pages, mark));
emitBrotli();
