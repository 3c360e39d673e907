// The page's one inline script: it picks the theme before the first paint, starts the wasm, and
// speaks up when the wasm cannot.

import { workOffline } from "./offline.ts";

/** Filled in by the build, with the files' hashed names. */
declare const PAGE_SCRIPT: string;
declare const PAGE_WASM: string;
declare const IS_RELEASE: boolean;

interface Page {
  default(options: { module_or_path: string }): Promise<unknown>;
}

function applySavedTheme(): void {
  try {
    const settings = JSON.parse(localStorage.getItem("mancala:settings") ?? "{}") as { theme?: string };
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
  else showCrash();
}

async function start(): Promise<void> {
  if (typeof WebAssembly !== "object") {
    explain("Mancala needs WebAssembly, which is turned off or missing in this browser.");
    return;
  }
  try {
    const page = (await import(PAGE_SCRIPT)) as Page;
    await page.default({ module_or_path: PAGE_WASM });
  } catch (error) {
    console.error(error);
    explain(
      error instanceof WebAssembly.CompileError
        ? "Mancala needs a newer browser: this one's WebAssembly is too old."
        : "Mancala could not be loaded. Check your connection, and reload.",
    );
    return;
  }
  if (IS_RELEASE) await workOffline();
}

applySavedTheme();
addEventListener("mancala:panic", showCrash);
addEventListener("DOMContentLoaded", () => void start());
