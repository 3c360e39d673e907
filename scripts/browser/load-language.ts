// Fetches the page's language, puts the HTML's own words into it, and hands it to the app. Another
// language takes its place without a reload, which would lose all that is not in storage.

import {
  languages,
  pageLanguage,
  regionOf,
  rememberChosen,
  rememberPlayed,
  takeFromLink,
  wantedLanguage,
} from "./choose-language.ts";
import type * as Formatter from "./language.ts";

/** Filled in by the build. */
declare const FORMATTER: string;

/** The code that was last asked for, and the one that the page is in. */
let wanted = wantedLanguage();
let spoken: string | undefined;

async function load(code: string): Promise<Formatter.Language> {
  const file = languages.find((language) => language.code === code)?.file ?? "";
  const [{ Language }, source] = await Promise.all([
    import(FORMATTER) as Promise<typeof Formatter>,
    fetch(file).then((response) => response.text()),
  ]);
  return new Language(code, source, regionOf(code));
}

function speak(language: Formatter.Language): void {
  const root = document.documentElement;
  [root.lang, root.dir] = [language.code, language.direction];
  if (spoken === undefined) document.title = language.say("play-title");
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]"))
    element.textContent = language.say(element.dataset.say ?? "");
  spoken = language.code;
  Object.assign(globalThis, { mancalaLanguage: language });
}

async function changeTo(code: string): Promise<void> {
  wanted = code;
  const language = await load(code).catch(() => undefined);
  if (wanted !== code) return;
  if (language) speak(language);
  dispatchEvent(new Event("mancala:language"));
}

/** The app opens such a link once it has the new words, so that it is not acted on twice. */
function followLanguageInLink(event: Event): void {
  const code = takeFromLink();
  if (code === undefined || code === spoken) return;
  event.stopImmediatePropagation();
  void changeTo(code);
}

/** Call before the body is read, so that the HTML's words are never painted for another language. */
export async function loadLanguage(parsed: Promise<unknown>): Promise<void> {
  const root = document.documentElement;
  addEventListener("hashchange", followLanguageInLink);
  const menu = {
    names: () => languages.map(({ name }) => name),
    current: () => languages.findIndex(({ code }) => code === spoken),
    choose: (place: number) => {
      const code = languages[place]?.code ?? wanted;
      rememberChosen(code);
      void changeTo(code);
    },
    rememberPlayed,
    hasFailed: () => spoken !== wanted,
  };
  Object.assign(globalThis, { mancalaLanguages: menu });
  root.toggleAttribute("data-foreign", wanted !== pageLanguage);
  root.toggleAttribute("data-wordless", wanted !== pageLanguage);
  try {
    const language = await load(wanted).catch(() => load("en"));
    await parsed;
    // A link may have brought another language meanwhile.
    if (spoken === undefined) speak(language);
  } finally {
    root.removeAttribute("data-wordless");
  }
}
