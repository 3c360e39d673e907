// The page's only inline script. It applies the theme and the language before the first paint,
// starts the wasm, and shows an error if the wasm fails to load or crashes.

import { fetchWasm, guessChunks, serveChunks } from "./chunks.ts";
import { removeFirstScreen, replayEarlyInput, watchFirstScreen } from "./first-screen.ts";
import { keepInstallPrompt } from "./install.ts";
import { loadLanguage } from "./load-language.ts";
import { enableOfflineUse, isPageStale, keepOwareOffline } from "./offline.ts";
import { restoreAndCacheTheme } from "./theme.ts";
import { supportBrowserTranslation } from "./translation.ts";

/** The build defines these constants. The URLs contain the files' hashes. */
declare const SCRIPT: string;
declare const WASM: string;
declare const IS_RELEASE: boolean;

/** The module that wasm-bindgen generates. */
interface Bindings {
  default(options: { module_or_path: Response }): Promise<unknown>;
}

function showCrash(): void {
  const notice = document.querySelector<HTMLElement>("#crash");
  const reload = notice?.querySelector("button");
  if (!notice || !reload) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  notice.hidden = false;
  reload.onclick = () => {
    // The address may have caused the crash, so go to the play page, which has the saved game.
    // A game by link is not on the play page, so it keeps its address.
    if (!location.hash.startsWith("#/turn")) history.replaceState(null, "", "#/");
    location.reload();
  };
  reload.focus();
}

function showLoadError(cause: "no-wasm" | "old-browser" | "not-loaded"): void {
  removeFirstScreen();
  for (const line of document.querySelectorAll<HTMLElement>("#placeholder strong[id]"))
    line.hidden = line.id !== cause;
}

/**
 * A cached page from an old build refers to files that no longer exist. This reloads at most once,
 * because a host's caches may keep disagreeing.
 */
async function reloadIfStale(): Promise<void> {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type !== "reload" && (await isPageStale())) location.reload();
}

async function start(
  download: Promise<Response | undefined>,
  languageLoaded: Promise<void>,
): Promise<void> {
  if (typeof WebAssembly !== "object") {
    showLoadError("no-wasm");
    return;
  }
  supportBrowserTranslation();
  try {
    const [bindings, wasm] = await Promise.all([
      import(SCRIPT) as Promise<Bindings>,
      download,
      languageLoaded,
    ]);
    if (!wasm) throw new Error(`${WASM} did not load`);
    await bindings.default({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    showLoadError(error instanceof WebAssembly.CompileError ? "old-browser" : "not-loaded");
    await reloadIfStale();
    return;
  }
  replayEarlyInput();
}

// A preload link would be simpler, but WebKit downloads the file and then does not use it.
const download = fetchWasm(WASM);
const documentParsed = new Promise((resolve) => {
  addEventListener("DOMContentLoaded", resolve);
});
const firstChunks = guessChunks();
const languageLoaded = loadLanguage(documentParsed, firstChunks);
restoreAndCacheTheme();
serveChunks(firstChunks, documentParsed);
keepInstallPrompt();
watchFirstScreen();
if (IS_RELEASE) addEventListener("mancala:chunks-settled", enableOfflineUse, { once: true });
addEventListener("mancala:playing-oware", keepOwareOffline, { once: true });
addEventListener("mancala:panic", showCrash);
// An abort stops the wasm without calling the panic hook.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showCrash();
});
void documentParsed.then(() => start(download, languageLoaded));
