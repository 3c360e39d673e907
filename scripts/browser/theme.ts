// Applies the player's theme before the first paint, without waiting for the wasm.
//
// The app reads the real settings and sets `data-theme` on the root element. This file only caches
// that attribute for the next visit, so it does not depend on how the settings are stored.

import { attempt } from "./attempt.ts";

/** The record ignores this key, because it does not start with `mancala:`. */
const CACHE_KEY = "mancala-theme";

/** Earlier releases wrote no cache, so the first visit after updating reads their settings. */
function themeFromEarlierRelease(): string | undefined {
  return (JSON.parse(localStorage.getItem("mancala:settings") ?? "{}") as { theme?: string }).theme;
}

export function restoreAndCacheTheme(): void {
  const root = document.documentElement;
  const cached = attempt(() => localStorage.getItem(CACHE_KEY) ?? themeFromEarlierRelease());
  root.dataset.theme = cached ?? "system";
  new MutationObserver(() => {
    attempt(() => {
      localStorage.setItem(CACHE_KEY, root.dataset.theme ?? "system");
    });
  }).observe(root, { attributeFilter: ["data-theme"] });
}
