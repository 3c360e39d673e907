// Trunk's post-build hook. It optimises the wasm, bundles the scripts, puts a content hash in each
// file name, pre-renders the HTML pages, writes the service worker, and compresses the result.

import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants as zlib } from "node:zlib";

import { type BuildOptions, type TransformOptions, buildSync, transformSync } from "esbuild";

import { Language } from "./browser/language.ts";
import { cached } from "./cache.ts";
import {
  SITE,
  metadataTags,
  escaped,
  hash,
  iconLinks,
  pathIn,
  securityPolicy,
  rootFrom,
} from "./html.ts";
import { LANGUAGES } from "./languages.ts";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";
import { minifyNames, optimise } from "./optimise.ts";
import { renderPlainPages, linksToPlainPages, sitemap } from "./plain-pages.ts";
import { readRelay, withRelay } from "./relay-address.ts";
import { type App, snapshot } from "./snapshot.ts";

const staging = process.env.TRUNK_STAGING_DIR ?? "";
const isRelease = process.env.TRUNK_PROFILE === "release";
/** A quick build, for tests, skips wasm optimisation and renders only the English game page. */
const isQuick = !isRelease || process.env.MANCALA_QUICK === "1";
const relay = readRelay(process.env.RELAY_URL);
const languages = [...LANGUAGES].map(([code, source]) => new Language(code, source));
const BROWSERS = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => `${name}${String(version)}`,
);
const HEAD_MARKER = /<!-- scripts\/finish\.ts.*?-->/;
const FIRST_SCREEN = '<div id="first-screen">';
const HASHED = /^(page|engine|puzzles|qr|words-[a-z]+)-[0-9a-f]{12}\./;
/** The other files that the app needs offline. The rest of public/ is not cached. */
const UNHASHED = /^(manifest\.webmanifest|icon.*)$/;
/** PNG and JPEG files are already compressed. */
const COMPRESSIBLE = /\.(html|js|wasm|txt|svg|webmanifest)$/;

type Content = string | Buffer;

/** The hashed names of the files that the game's page refers to. */
interface BuiltFiles {
  script: string;
  wasm: string;
  formatter: string;
  languages: { code: string; name: string; file: string }[];
  /** Files that the app fetches on demand, keyed by the name of the <meta> that it looks up. */
  onDemand: Record<string, string>;
}

/** Removes the staged file whose name matches, and returns its content. */
function take(pattern: RegExp): Buffer<ArrayBuffer> {
  const name = readdirSync(staging).find((name) => pattern.test(name));
  if (name === undefined) throw new Error(`Trunk made no file that matches ${String(pattern)}`);
  const content = readFileSync(join(staging, name));
  rmSync(join(staging, name));
  return content;
}

/** Writes a file with a content hash in its name, and returns that name. */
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

async function takeWasm(stem: string, goal: "size" | "speed"): Promise<Buffer<ArrayBuffer>> {
  const wasm = take(new RegExp(`^${stem}.*\\.wasm$`));
  return isQuick ? wasm : optimise(wasm, goal);
}

async function emitEngine(): Promise<string> {
  const wasm = emit("engine", "wasm", await takeWasm("engine", "speed"));
  const script = take(/^engine.*\.js$/).toString() + bundle("browser/engine.ts", { WASM: wasm });
  return emit("engine", "js", minify(script, { format: "iife" }));
}

/** Writes each language's messages, and returns the list of languages for the boot script. */
function emitLanguages(): BuiltFiles["languages"] {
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

async function emitApp(): Promise<{ app: App; built: BuiltFiles }> {
  const original = { wasm: await takeWasm("page", "size"), renaming: {} };
  const { wasm, renaming } = isQuick ? original : minifyNames(original.wasm);
  const bindings = minify(take(/^page.*\.js$/).toString(), { format: "esm", ...renaming });
  const built = {
    script: emit("page", "js", bindings),
    wasm: emit("page", "wasm", wasm),
    formatter: emit("page", "js", bundle("browser/language.ts", {}, "esm")),
    languages: emitLanguages(),
    onDemand: {
      engine: await emitEngine(),
      puzzles: emit("puzzles", "txt", take(/^puzzles\.tsv$/)),
      qr: emit("qr", "js", bundle("browser/qr.ts")),
    },
  };
  return { app: { script: bindings, wasm: new WebAssembly.Module(wasm) }, built };
}

/**
 * Renders the game's page in one language. It has no canonical link, because an iPhone's Share
 * button would share that link instead of the invitation or replay in the address.
 */
async function renderGamePage(language: Language): Promise<string> {
  const root = rootFrom(pathIn(language));
  const fromRoot = (file: string): string => (root || "./") + file;
  const boot = bundle("browser/boot.ts", {
    SITE_ROOT: root,
    SCRIPT: fromRoot(built.script),
    WASM: fromRoot(built.wasm),
    FORMATTER: fromRoot(built.formatter),
    LANGUAGES: built.languages.map((it) => ({ ...it, file: root + it.file })),
    PAGE_LANGUAGE: language.code,
    IS_RELEASE: isRelease,
  });
  const firstScreen = await snapshot(app, { language, route: "#/", within: "#first-screen" });
  // The CSS is inline, so that the first screen does not wait for a second request.
  const style = bundle("../style/main.css") + firstScreen.css;
  const [title, description] = [language.say("play-title"), language.say("play-page-about")];
  const head = [
    // `trunk serve` adds a script of its own, which the policy would block.
    isRelease ? appPolicy(boot, style) : "",
    metadataTags(language, languages, { title, description, folder: "" }),
    iconLinks(root),
    `<link rel="apple-touch-icon" href="${root}icon-192.png">`,
    `<link rel="manifest" href="${root}manifest.webmanifest">`,
    `<meta name="top" content="${root}">`,
    ...Object.entries(built.onDemand).map(
      ([name, file]) => `<meta name="${name}" content="${root}${file}">`,
    ),
    `<script>${boot}</script>`,
    `<link rel="modulepreload" href="${fromRoot(built.script)}">`,
    `<style>${style}</style>`,
  ].join("\n");
  return template
    .replace(/\n\s+/g, "\n")
    .replace(/<html.*?>/, `<html lang="${language.code}" dir="${language.direction}">`)
    .replace(/data-say="(.+?)">/g, (tag, id: string) => tag + escaped(language.say(id)))
    .replaceAll("<!-- plain pages -->", () => linksToPlainPages(language))
    .replace(FIRST_SCREEN, () => FIRST_SCREEN + firstScreen.html)
    .replace(HEAD_MARKER, () => head);
}

/** Returns each page's HTML, keyed by the path of its folder. */
async function renderPages(): Promise<Map<string, string>> {
  const pages = new Map<string, string>();
  for (const language of languages.filter(({ code }) => code === "en" || !isQuick))
    pages.set(pathIn(language), withRelay(await renderGamePage(language), relay));
  if (isQuick) return pages;
  const plainPages = await renderPlainPages(app, languages, bundle("../style/plain.css"));
  return new Map([...pages, ...plainPages]);
}

/** Writes the pages and returns their paths. `buildId` distinguishes them from another build's. */
function emitPages(pages: Map<string, string>, buildId: string): string[] {
  for (const [path, html] of pages) {
    const withId = html.replace("</head>", `<meta name="build" content="${buildId}"></head>`);
    mkdirSync(join(staging, path), { recursive: true });
    writeFileSync(join(staging, path, "index.html"), withId);
  }
  if (SITE) writeFileSync(join(staging, "sitemap.xml"), sitemap([...pages.keys()]));
  return [...pages.keys()].map((path) => `${path}index.html`);
}

function emitServiceWorker(buildId: string, pages: string[]): void {
  // With integrity hashes, a partly uploaded build fails to install, so builds are never mixed.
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
    BUILD_ID: buildId,
    "process.env.NODE_ENV": "production",
  });
  writeFileSync(join(staging, "service-worker.js"), script);
}

/** Writes a `.br` copy beside each file, in parallel, for hosts that can serve such copies. */
async function emitBrotli(): Promise<void> {
  const params = { [zlib.BROTLI_PARAM_QUALITY]: isQuick ? 1 : zlib.BROTLI_MAX_QUALITY };
  const emitCopy = async (name: string): Promise<void> => {
    const content = readFileSync(join(staging, name));
    const compress = () => promisify(brotliCompress)(content, { params });
    // Only the two wasm modules are slow enough to cache.
    const module = isQuick ? undefined : /^(page|engine)-.*\.wasm$/.exec(name)?.[1];
    const inputs = [content, JSON.stringify(params), process.version];
    const compressed = module ? cached(`compress-${module}`, inputs, compress) : compress();
    writeFileSync(join(staging, `${name}.br`), await compressed);
  };
  const names = readdirSync(staging, { recursive: true, encoding: "utf8" });
  await Promise.all(names.filter((name) => COMPRESSIBLE.test(name)).map(emitCopy));
}

if (staging === "") throw new Error("Trunk runs this script: use scripts/build");
const template = take(/^index\.html$/).toString();
if (!HEAD_MARKER.test(template) || !template.includes(FIRST_SCREEN))
  throw new Error("index.html is missing a marker that this script needs");
const { app, built } = await emitApp();
const pages = await renderPages();
const buildId = hash([...pages.values()].join(""), "hex").slice(0, 16);
emitServiceWorker(buildId, emitPages(pages, buildId));
await emitBrotli();
