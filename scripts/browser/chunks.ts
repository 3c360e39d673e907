// Fetches the files of the app's chunks, for the loader that the splitter generates. If the address
// needs a chunk, its download starts at once, beside that of the main module.

import { IS_PLAY_PAGE } from "./first-screen.ts";
import { loadMessagesFor } from "./load-language.ts";
import { offerUpdateIfStale } from "./offline.ts";

/** The build defines these constants. A file can be shared by several chunks. */
declare const CHUNK_FILES: { loaderName: string; chunks: string[]; url: string }[];
declare const CHUNK_STYLES: string;

/** Downloads that have started before the loader has asked for them, by URL. */
const earlyDownloads = new Map<string, Promise<Response | undefined>>();
let styles: Promise<unknown> | undefined;

/** Some hosts answer a request for a missing file with an HTML page and a success status. */
export async function fetchWasm(url: string): Promise<Response | undefined> {
  const response = await fetch(url).catch(() => undefined);
  const isPage = response?.headers.get("content-type")?.includes("html");
  return response?.ok && !isPage ? response : undefined;
}

/** A wrong guess costs only time, because the app asks for the chunks that it really needs. */
export function guessChunks(): string[] {
  if (IS_PLAY_PAGE.test(location.hash)) return [];
  const path = /^#\/?([a-z]*)/.exec(location.hash)?.[1] ?? "";
  if (["", "challenge"].includes(path)) return ["links"];
  if (path === "turn") return ["links", "friends"];
  if (["review", "replay", "puzzles"].includes(path)) return ["links", "coaching"];
  return ["links", "reference"];
}

function loadStyles(): Promise<unknown> {
  styles ??= new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: CHUNK_STYLES,
    });
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      styles = undefined;
      reject(new Error(`${CHUNK_STYLES} did not load`));
    };
    document.head.append(link);
  });
  return styles;
}

/** Fetches the styles and the messages that a chunk uses, unless they have loaded. */
const loadAssets = (chunk: string): Promise<unknown> =>
  Promise.all([loadStyles(), loadMessagesFor(chunk)]);

async function fetchFile({ pathname }: URL): Promise<Response> {
  const url = CHUNK_FILES.find(({ loaderName }) => pathname.endsWith(loaderName))?.url ?? "";
  const download = earlyDownloads.get(url) ?? fetchWasm(url);
  earlyDownloads.delete(url);
  const response = await download;
  if (!response) {
    // If a newer build has replaced the file, trying again cannot help.
    void offerUpdateIfStale();
    throw new Error(`${url} did not load`);
  }
  // The loader insists on this type, which not every host sends.
  return new Response(response.body, { headers: { "content-type": "application/wasm" } });
}

/** Otherwise the puzzles would be asked for only once their page's code had arrived. */
function preloadPuzzles(): void {
  const href = document.querySelector<HTMLMetaElement>("meta[name=puzzles]")?.content;
  const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
  document.head.append(Object.assign(document.createElement("link"), preload));
}

/** Provides the functions that the app calls, and starts to download the chunks in `neededFirst`. */
export function serveChunks(neededFirst: string[], documentParsed: Promise<unknown>): void {
  Object.assign(globalThis, { mancalaChunks: { fetchFile, loadAssets } });
  for (const { chunks, url } of CHUNK_FILES)
    if (chunks.some((chunk) => neededFirst.includes(chunk)))
      earlyDownloads.set(url, fetchWasm(url));
  if (location.hash.startsWith("#/puzzles")) preloadPuzzles();
  // The sets of seeds are in these styles, and the board should not appear in glass first.
  const needsStyles = neededFirst.length > 0 || document.documentElement.dataset.seeds !== "glass";
  // The styles wait for the head to be complete, because they must follow the page's own.
  if (needsStyles) documentParsed.then(loadStyles).catch(() => undefined);
}
