// Fetches the page's language, puts index.html's own words into it, and hands it to the app.

import { choose, followLinks, languages, regionOf, wantedLanguage } from "./choose-language.ts";
import type * as Formatter from "./language.ts";

/** Filled in by the build. */
declare const FORMATTER: string;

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
  document.title = language.say("name");
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]"))
    element.textContent = language.say(element.dataset.say ?? "");
}

/** Call before the body is read, so that English is never painted for another language. */
export async function loadLanguage(parsed: Promise<unknown>): Promise<void> {
  const root = document.documentElement;
  const wanted = wantedLanguage();
  followLinks(wanted);
  root.toggleAttribute("data-foreign", wanted !== "en");
  root.toggleAttribute("data-wordless", wanted !== "en");
  try {
    const language = await load(wanted).catch(() => load("en"));
    await parsed;
    speak(language);
    const menu = {
      names: () => languages.map(({ name }) => name),
      current: () => languages.findIndex(({ code }) => code === language.code),
      choose: (place: number) => {
        choose(languages[place]?.code ?? wanted);
      },
      hasFailed: () => language.code !== wanted,
    };
    Object.assign(globalThis, { mancalaLanguage: language, mancalaLanguages: menu });
  } finally {
    root.removeAttribute("data-wordless");
  }
}
