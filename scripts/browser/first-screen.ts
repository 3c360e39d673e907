// index.html contains a new visitor's first screen, rendered at build time. This file removes that
// screen for anyone who should see a different one, and records a press on it to replay in the app.

export const IS_PLAY_PAGE = /^#?\/?(\?lang=[\w-]*)?$/;
const CONTROLS = "header :is(a, button), main :is(a, button)";

/** These are indexes into `controls()`, which has the same order once the app has rendered. */
let pressed: number | undefined;
let focused: number | undefined;

const controls = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(CONTROLS)];
const isInFirstScreen = (element: Element): boolean => element.closest("#first-screen") !== null;

function isNewVisitor(): boolean {
  try {
    const hasStoredData = Object.keys(localStorage).some((key) =>
      /^mancala:(?!language)/.test(key),
    );
    return IS_PLAY_PAGE.test(location.hash) && !hasStoredData;
  } catch {
    // Storage is denied. The app will show a notice about that, so its screen will differ.
    return false;
  }
}

/** Removing the first screen reveals the loading message. */
export function removeFirstScreen(): void {
  document.documentElement.dataset.waiting = "";
  document.querySelector("#first-screen")?.remove();
  pressed = focused = undefined;
}

function recordPress(button: HTMLElement | null): void {
  if (!button || !isInFirstScreen(button) || button.ariaDisabled === "true") return;
  for (const control of controls()) control.classList.toggle("pressed", control === button);
  pressed = controls().indexOf(button);
}

/** Call this before the body is parsed, so that the wrong screen is never painted. */
export function watchFirstScreen(): void {
  if (!isNewVisitor()) {
    removeFirstScreen();
    addEventListener("DOMContentLoaded", removeFirstScreen);
    return;
  }
  addEventListener("hashchange", () => {
    if (!isNewVisitor()) removeFirstScreen();
  });
  addEventListener("click", ({ target }) => {
    if (target instanceof Element) recordPress(target.closest("button"));
  });
  addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (/^[1-6]$/.test(key) && !ctrlKey && !metaKey && !altKey)
      recordPress(document.querySelector(`[data-hole=s${key}]`));
  });
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && isInFirstScreen(target))
      focused = controls().indexOf(target);
  });
}

/** Restores the focus and repeats the last press. Call this once the app has rendered. */
export function replayEarlyInput(): void {
  // If another tab has started a game meanwhile, the press was meant for a different board.
  if (document.querySelector<HTMLElement>("[data-moves]")?.dataset.moves !== "") return;
  if (focused !== undefined) controls()[focused]?.focus();
  if (pressed !== undefined) controls()[pressed]?.click();
}
