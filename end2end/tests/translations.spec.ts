// Visits every screen in every language on the narrowest phone, looking for untranslated and
// cut-off text.

import { LANGUAGES } from "../../scripts/languages.ts";
import { FORMAT, prefillStorage } from "../driver.ts";
import { TOUR_STORAGE, languages, tour } from "../screens.ts";
import { expect, test } from "./fixtures.ts";

const wordsIn = (text: string) => new Set(text.toLowerCase().match(/\p{L}{3,}/gu));
/** The text of a language's messages, without comments, ids, selectors and variables. */
const messageText = (code: string) =>
  (LANGUAGES.get(code) ?? "").replace(/^#.*|^[\w-]+ =|\[\w+\]|\{ \$?[\w-]+( ->| \})/gm, " ");
/** English words that every language shows: the names of keys, and "English" in the menu. */
const UNTRANSLATED = ["tab", "enter", "home", "end", "english"];

function allText(): string {
  const labels = [...document.querySelectorAll("body *")].flatMap((it) =>
    ["aria-label", "title", "placeholder"].map((name) => it.getAttribute(name) ?? ""),
  );
  const parts = [...document.querySelectorAll("header, aside, main, dialog, #crash, #update")];
  const texts = parts.flatMap((part) => {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) found.push(walker.currentNode.textContent);
    return found;
  });
  return [document.title, ...labels, ...texts].join(" ");
}

/** Returns the text that overflows its container, and any other sign that the page does not fit. */
function cutText(): string[] {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const cut = [];
  while (walker.nextNode()) {
    const [node, parent] = [walker.currentNode, walker.currentNode.parentElement];
    if (!parent?.checkVisibility() || parent.closest(".unseen, .bare, .strip, .moves, option"))
      continue;
    if (getComputedStyle(parent).clipPath !== "none") continue;
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const holder = parent.closest("button, a.button, label, .card, .panel, .sheet, .graph span");
    const boxes = [document.documentElement, parent.closest(".board, .bubble") ? null : holder];
    const sticksOut = boxes.some((box) => {
      const { left, right } = box?.getBoundingClientRect() ?? text;
      return text.left < left - 1 || text.right > right + 1;
    });
    if (text.width > 0 && sticksOut) cut.push(node.textContent ?? "");
  }
  for (const select of top.querySelectorAll("select")) {
    const shown = select.offsetWidth;
    select.style.setProperty("min-width", "max-content");
    if (select.offsetWidth > shown + 1) cut.push(select.textContent);
    select.style.removeProperty("min-width");
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) cut.push("the page is too wide");
  if (document.querySelector(".table") && scrollHeight > innerHeight) cut.push("the game scrolls");
  const header = document.querySelector(".masthead")?.clientHeight ?? 0;
  return header > 60 ? [...cut, "the header wraps"] : cut;
}

/** The words of the English messages that no message in the language `code` contains. */
function onlyInEnglish(code: string): string[] {
  const own = wordsIn(messageText(code));
  return [...wordsIn(messageText("en"))].filter(
    (word) => !own.has(word) && !UNTRANSLATED.includes(word),
  );
}

const translations = languages.map(({ code }) => code).filter((code) => code !== "en");

for (const language of languages) {
  const isEnglish = language.code === "en";
  const claim = isEnglish ? "shows English" : "leaves no English";

  test(`${language.code} ${claim} and cuts no text at 320 px`, async ({ page, context }) => {
    test.slow();
    await prefillStorage(context, {
      ...TOUR_STORAGE,
      language: { version: FORMAT, code: language.code },
    });
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await tour(page, language, async (screen) => {
      const seen = wordsIn(await page.evaluate(allText));
      const englishFor = (code: string) => onlyInEnglish(code).filter((word) => seen.has(word));
      if (isEnglish) {
        // This proves that each translation's test would notice an untranslated screen.
        for (const code of translations)
          expect.soft(englishFor(code), `English for ${code} in: ${screen}`).not.toEqual([]);
      } else {
        expect.soft(englishFor(language.code), `English in: ${screen}`).toEqual([]);
      }
      expect.soft(await page.evaluate(cutText), `Cut in: ${screen}`).toEqual([]);
    });
  });
}
