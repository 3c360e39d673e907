// The page's one inline script: it picks the theme and the language before the first paint, starts
// the wasm, and speaks up when the wasm cannot.

import { dropFirstScreen, handOverPress, watchFirstScreen } from "./first-screen.ts";
import { loadLanguage } from "./load-language.ts";
import { isPageStale, workOffline } from "./offline.ts";
import { surviveTranslation } from "./translation.ts";

/** Filled in by the build, with the files' hashed names. */
declare const SCRIPT: string;
declare const WASM: string;
declare const IS_RELEASE: boolean;

interface Page {
  default(options: { module_or_path: Response }): Promise<unknown>;
}

function applySavedTheme(): void {
  try {
    const settings = JSON.parse(localStorage.getItem("mancala:settings") ?? "{}") as {
      theme?: string;
    };
    document.documentElement.dataset.theme = settings.theme ?? "system";
  } catch {
    // Storage is denied or damaged. The app reports that once it runs.
  }
}

function showCrash(): void {
  const notice = document.querySelector<HTMLElement>("#crash");
  const reload = notice?.querySelector("button");
  if (!notice || !reload) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  notice.hidden = false;
  reload.onclick = () => {
    // The address itself may be the cause, and the game is on the play page.
    if (!location.hash.startsWith("#/turn")) history.replaceState(null, "", "#/");
    location.reload();
  };
  reload.focus();
}

function explain(cause: "no-wasm" | "old-browser" | "not-loaded"): void {
  dropFirstScreen();
  for (const line of document.querySelectorAll<HTMLElement>("#placeholder strong[id]"))
    line.hidden = line.id !== cause;
}

/** A host may answer for a missing file with a page, and call that a success. */
async function fetchWasm(): Promise<Response | undefined> {
  const response = await fetch(WASM).catch(() => undefined);
  const isPage = response?.headers.get("content-type")?.includes("html");
  return response?.ok && !isPage ? response : undefined;
}

/** An old build's page names files that are gone. Once is enough: a host's caches may disagree. */
async function reloadIfStale(): Promise<void> {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type !== "reload" && (await isPageStale())) location.reload();
}

async function start(download: Promise<Response | undefined>, words: Promise<void>): Promise<void> {
  if (typeof WebAssembly !== "object") {
    explain("no-wasm");
    return;
  }
  surviveTranslation();
  try {
    const [page, wasm] = await Promise.all([import(SCRIPT) as Promise<Page>, download, words]);
    if (!wasm) throw new Error(`${WASM} did not load`);
    await page.default({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    explain(error instanceof WebAssembly.CompileError ? "old-browser" : "not-loaded");
    await reloadIfStale();
    return;
  }
  handOverPress();
  if (IS_RELEASE) workOffline();
}

// Fetched here, and not by a preload, which WebKit downloads and then does not use.
const download = fetchWasm();
const parsed = new Promise((resolve) => {
  addEventListener("DOMContentLoaded", resolve);
});
const words = loadLanguage(parsed);
applySavedTheme();
watchFirstScreen();
addEventListener("mancala:panic", showCrash);
// An abort stops the wasm without a word to the panic hook.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showCrash();
});
void parsed.then(() => start(download, words));
