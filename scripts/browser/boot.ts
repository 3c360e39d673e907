// The page's one inline script: it picks the theme before the first paint, starts the wasm, and
// speaks up when the wasm cannot.

import { workOffline } from "./offline.ts";

interface Build {
  script: string;
  wasm: string;
}

/** Filled in by the build, with the files' hashed names. `platform/builds.rs` explains the two. */
declare const FIRST: Build;
declare const COMPLETE: Build;
declare const IS_RELEASE: boolean;

interface Page {
  default(options: { module_or_path: string }): Promise<unknown>;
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
  document.querySelector("dialog")?.close();
  notice.hidden = false;
  reload.onclick = () => {
    // The address itself may be the cause, and the game is on the play page.
    if (!location.hash.startsWith("#/turn")) history.replaceState(null, "", "#/");
    location.reload();
  };
  reload.focus();
}

function explain(cause: string): void {
  const line = document.querySelector("#loading");
  if (line) line.textContent = cause;
}

async function run(build: Build): Promise<boolean> {
  try {
    const page = (await import(build.script)) as Page;
    await page.default({ module_or_path: build.wasm });
    return true;
  } catch (error) {
    console.error(error);
    explain(
      error instanceof WebAssembly.CompileError
        ? "Mancala needs a newer browser: this one's WebAssembly is too old."
        : "This page could not be loaded. Check your connection, and reload.",
    );
    return false;
  }
}

async function start(): Promise<void> {
  if (typeof WebAssembly !== "object") {
    explain("Mancala needs WebAssembly, which is turned off or missing in this browser.");
  } else if ((await run(FIRST)) && IS_RELEASE) {
    await workOffline();
  }
}

let isCompleteComing = false;
async function startComplete(): Promise<void> {
  if (isCompleteComing) return;
  isCompleteComing = true;
  isCompleteComing = await run(COMPLETE);
}

applySavedTheme();
addEventListener("mancala:panic", showCrash);
addEventListener("mancala:complete", () => void startComplete());
addEventListener("DOMContentLoaded", () => void start());
