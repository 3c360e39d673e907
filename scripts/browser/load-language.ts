// Fetches a language's messages, translates the static HTML, and makes the messages available to
// src/app/platform/language.rs. A change of language does not reload the page, because a reload
// would lose everything that is not in storage.

import {
  guessLanguage,
  languages,
  localeOf,
  pageLanguage,
  rememberChosen,
  rememberForTab,
  rememberPlayed,
  supportedCode,
} from "./choose-language.ts";
import type * as Formatter from "./language.ts";

/** The URL of the bundled language.ts, defined by the build. */
declare const FORMATTER: string;

/** The code of the most recently requested language. */
let requested = guessLanguage();
/** The code of the language on screen. */
let shown: string | undefined;

async function fetchLanguage(code: string): Promise<Formatter.Language> {
  const file = languages.find((language) => language.code === code)?.file ?? "";
  const [{ Language }, source] = await Promise.all([
    import(FORMATTER) as Promise<typeof Formatter>,
    fetch(file).then((response) => response.text()),
  ]);
  return new Language(code, source, localeOf(code));
}

function show(language: Formatter.Language): void {
  const root = document.documentElement;
  [root.lang, root.dir] = [language.code, language.direction];
  if (shown === undefined) document.title = language.say("play-title");
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]"))
    element.textContent = language.say(element.dataset.say ?? "");
  shown = language.code;
  Object.assign(globalThis, { mancalaLanguage: language });
}

/** Notifies the app whether or not the fetch succeeds, unless a later request has replaced this. */
async function changeTo(code: string): Promise<void> {
  requested = code;
  const language = await fetchLanguage(code).catch(() => undefined);
  if (requested !== code) return;
  if (language) show(language);
  dispatchEvent(new Event("mancala:language"));
}

/** The functions that the app calls. language.rs documents them. */
const mancalaLanguages = {
  names: () => languages.map(({ name }) => name),
  current: () => languages.findIndex(({ code }) => code === shown),
  hasFailed: () => shown !== requested,
  choose(index: number, storageVersion: number): void {
    const code = languages[index]?.code ?? requested;
    rememberChosen(code, storageVersion);
    void changeTo(code);
  },
  rememberPlayed,
  useInThisTab(tag: string): boolean {
    const code = supportedCode(tag);
    if (code === undefined) return false;
    rememberForTab(code);
    if (code === shown) return false;
    void changeTo(code);
    return true;
  },
};

/** Call this before the body is parsed, so that text in the wrong language is never painted. */
export async function loadLanguage(documentParsed: Promise<unknown>): Promise<void> {
  const root = document.documentElement;
  Object.assign(globalThis, { mancalaLanguages });
  root.toggleAttribute("data-foreign", requested !== pageLanguage);
  root.toggleAttribute("data-wordless", requested !== pageLanguage);
  try {
    const language = await fetchLanguage(requested).catch(() => fetchLanguage("en"));
    await documentParsed;
    show(language);
  } finally {
    root.removeAttribute("data-wordless");
  }
}
