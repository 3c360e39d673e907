// Trunk's post-build hook. It splits and optimises the wasm, bundles the scripts, puts a content hash
// in each file name, pre-renders the HTML pages, writes the service worker, and compresses it all.

import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants as zlib } from "node:zlib";

import { emitApp } from "./app-files.ts";
import { Language } from "./browser/language.ts";
import { cached } from "./cache.ts";
import { emitEngines } from "./engine-files.ts";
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
import { renderPlainPages, linksToPlainPages, sitemap } from "./plain-pages.ts";
import { readRelay, withRelay } from "./relay-address.ts";
import { snapshot } from "./snapshot.ts";
import { HASHED, bundle, emit, isQuick, isRelease, staging, take } from "./staging.ts";
import { stylesheet } from "./stylesheets.ts";

const relay = readRelay(process.env.RELAY_URL);
const languages = [...LANGUAGES].map(([code, source]) => new Language(code, source));
const HEAD_MARKER = /<!-- scripts\/finish\.ts.*?-->/;
const FIRST_SCREEN = '<div id="first-screen">';
/** The files without a hash that the app needs offline. The rest of public/ is not cached. */
const UNHASHED = /^(manifest\.webmanifest|icon.*)$/;
/** These are cached only for a player who has played Oware. */
const OWARE_ENGINE = /^oware-\w+\.(js|wasm)$/;
/** PNG, JPEG and WOFF2 files are already compressed. */
const COMPRESSIBLE = /\.(html|css|js|wasm|bin|txt|svg|webmanifest)$/;

function appPolicy(script: string, style: string): string {
  return securityPolicy([
    `style-src 'self' 'sha256-${hash(style, "base64")}'`,
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${hash(script, "base64")}'`,
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
  ]);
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
    CHUNK_STYLES: root + built.chunkStyles,
    CHUNK_FILES: built.chunkFiles.map((it) => ({ ...it, url: root + it.url })),
    LANGUAGES: built.languages.map((it) => ({
      ...it,
      firstFile: root + it.firstFile,
      chunksFile: root + it.chunksFile,
      referenceFile: root + it.referenceFile,
    })),
    PAGE_LANGUAGE: language.code,
    IS_RELEASE: isRelease,
  });
  // The first screen is what the main module draws, because the chunks' styles arrive later.
  const firstScreen = await snapshot(
    { ...app, chunkFiles: [] },
    { language, route: "#/", within: "#first-screen" },
  );
  // The CSS is inline, so that the first screen does not wait for a second request.
  const style = stylesheet("main.css", root) + firstScreen.css;
  const [title, description] = [language.say("play-title"), language.say("play-page-about")];
  const head = [
    // `trunk serve` adds a script of its own, which the policy would block.
    isRelease ? appPolicy(boot, style) : "",
    metadataTags(language, languages, { title, description, folder: "" }),
    iconLinks(root),
    `<link rel="apple-touch-icon" href="${root}icon-192.png">`,
    `<link rel="manifest" href="${root}manifest.webmanifest">`,
    `<meta name="top" content="${root}">`,
    ...Object.entries(onDemand).map(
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
  const plainPages = await renderPlainPages(app, languages, (root) =>
    stylesheet("plain.css", root),
  );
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
    FILES: files.filter(({ url }) => !OWARE_ENGINE.test(url)),
    OWARE_FILES: files.filter(({ url }) => OWARE_ENGINE.test(url)),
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
    // Only the binary files are slow enough to cache.
    const module = isQuick ? undefined : /^(.*)-\w+\.(wasm|bin)$/.exec(name)?.[1];
    const inputs = [content, JSON.stringify(params), process.version];
    const compressed = module ? cached(`compress-${module}`, inputs, compress) : compress();
    writeFileSync(join(staging, `${name}.br`), await compressed);
  };
  const names = readdirSync(staging, { recursive: true, encoding: "utf8" });
  await Promise.all(names.filter((name) => COMPRESSIBLE.test(name)).map(emitCopy));
}

const template = take(/^index\.html$/).toString();
if (!HEAD_MARKER.test(template) || !template.includes(FIRST_SCREEN))
  throw new Error("index.html is missing a marker that this script needs");
const [{ app, files: built }, engines] = await Promise.all([emitApp(), emitEngines()]);
const packs = [take(/^puzzles\.tsv$/), take(/^oware-puzzles\.tsv$/)];
/** Files that the app fetches on demand, keyed by the name of the <meta> that it looks up. */
const onDemand = {
  ...engines,
  puzzles: emit("puzzles", "txt", [packs.join(""), take(/^dailies\.tsv$/)].join("\n")),
  qr: emit("qr", "js", bundle("browser/qr.ts")),
};
const pages = await renderPages();
const buildId = hash([...pages.values()].join(""), "hex").slice(0, 16);
emitServiceWorker(buildId, emitPages(pages, buildId));
await emitBrotli();
