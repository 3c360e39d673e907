// index.html holds a new visitor's first screen, drawn at build time. This keeps it from anyone
// whose game is another, and holds a press on it until the app can answer.

const CONTROLS = "header :is(a, button), main :is(a, button)";

/** Places in the list of controls, which is the same in the app's own first screen. */
let pressed: number | undefined;
let focused: number | undefined;

const controls = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(CONTROLS)];
const isInFirstScreen = (element: Element): boolean => element.closest("#first-screen") !== null;

function isNewVisitor(): boolean {
  try {
    const hasStored = Object.keys(localStorage).some((key) => /^mancala:(?!language)/.test(key));
    return /^#?\/?$/.test(location.hash) && !hasStored;
  } catch {
    // Storage is denied, and the app's first screen will begin by saying so.
    return false;
  }
}

/** Shows the message that stands behind it. */
export function dropFirstScreen(): void {
  document.documentElement.dataset.waiting = "";
  document.querySelector("#first-screen")?.remove();
  pressed = focused = undefined;
}

function holdPress(button: HTMLElement | null): void {
  if (!button || !isInFirstScreen(button) || button.ariaDisabled === "true") return;
  for (const control of controls()) control.classList.toggle("pressed", control === button);
  pressed = controls().indexOf(button);
}

/** Call before the body is read, so that the wrong screen is never painted. */
export function watchFirstScreen(): void {
  if (!isNewVisitor()) {
    dropFirstScreen();
    addEventListener("DOMContentLoaded", dropFirstScreen);
    return;
  }
  addEventListener("hashchange", () => {
    if (!isNewVisitor()) dropFirstScreen();
  });
  addEventListener("click", ({ target }) => {
    if (target instanceof Element) holdPress(target.closest("button"));
  });
  addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (/^[1-6]$/.test(key) && !ctrlKey && !metaKey && !altKey)
      holdPress(document.querySelector(`[data-hole=s${key}]`));
  });
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && isInFirstScreen(target))
      focused = controls().indexOf(target);
  });
}

/** Call when the app has taken the first screen's place. */
export function handOverPress(): void {
  // A game begun meanwhile in another tab is not the one that was pressed.
  if (document.querySelector<HTMLElement>("[data-moves]")?.dataset.moves !== "") return;
  if (focused !== undefined) controls()[focused]?.focus();
  if (pressed !== undefined) controls()[pressed]?.click();
}
