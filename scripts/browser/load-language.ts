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
/** The language on screen. */
let shown: LoadedLanguage | undefined;

/** A language that has its first messages, which are all that the main module uses. */
interface LoadedLanguage {
  language: Formatter.Language;
  /** Fetches the messages that the chunks use. After a failure it can be called again. */
  loadRemaining(): Promise<void>;
}

async function fetchText(url = ""): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} did not load`);
  return response.text();
}

async function fetchLanguage(code: string, isWhole: boolean): Promise<LoadedLanguage> {
  const files = languages.find((language) => language.code === code);
  const first = Promise.all([
    import(FORMATTER) as Promise<typeof Formatter>,
    fetchText(files?.firstFile),
  ]).then(([{ Language }, source]) => new Language(code, source, localeOf(code)));

  let remaining: Promise<void> | undefined;
  const loadRemaining = (): Promise<void> => {
    remaining ??= Promise.all([first, fetchText(files?.remainingFile)]).then(
      ([language, source]) => {
        language.add(source);
      },
    );
    remaining.catch(() => (remaining = undefined));
    return remaining;
  };
  if (isWhole) void loadRemaining();
  return { language: await first, loadRemaining };
}

function show(loaded: LoadedLanguage): void {
  const { language } = loaded;
  const root = document.documentElement;
  [root.lang, root.dir] = [language.code, language.direction];
  if (shown === undefined) document.title = language.say("play-title");
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]"))
    element.textContent = language.say(element.dataset.say ?? "");
  shown = loaded;
  Object.assign(globalThis, { mancalaLanguage: language });
}

/** Notifies the app whether or not the fetch succeeds, unless a later request has replaced this. */
async function changeTo(code: string, onLoad?: () => void): Promise<void> {
  requested = code;
  // Chunks may have loaded already, so all of the messages are needed.
  const loaded = await fetchLanguage(code, true)
    .then((it) => it.loadRemaining().then(() => it))
    .catch(() => undefined);
  if (requested !== code) return;
  if (loaded) {
    show(loaded);
    onLoad?.();
  }
  dispatchEvent(new Event("mancala:language"));
}

export const loadRemainingMessages = (): Promise<void> | undefined => shown?.loadRemaining();

/** The functions that the app calls. language.rs documents them. */
const mancalaLanguages = {
  names: () => languages.map(({ name }) => name),
  current: () => languages.findIndex(({ code }) => code === shown?.language.code),
  hasFailed: () => shown?.language.code !== requested,
  choose(index: number, storageVersion: number): void {
    const code = languages[index]?.code ?? requested;
    // A language that did not load is not stored, so that it cannot spoil the next visit.
    void changeTo(code, () => {
      rememberChosen(code, storageVersion);
    });
  },
  rememberPlayed,
  useInThisTab(tag: string): boolean {
    const code = supportedCode(tag);
    if (code === undefined) return false;
    rememberForTab(code);
    if (code === shown?.language.code) return false;
    void changeTo(code);
    return true;
  },
};

/**
 * Call this before the body is parsed, so that text in the wrong language is never painted.
 * `isWhole` also starts to fetch the messages that the chunks use.
 */
export async function loadLanguage(
  documentParsed: Promise<unknown>,
  isWhole: boolean,
): Promise<void> {
  const root = document.documentElement;
  Object.assign(globalThis, { mancalaLanguages });
  root.toggleAttribute("data-foreign", requested !== pageLanguage);
  root.toggleAttribute("data-wordless", requested !== pageLanguage);
  try {
    const loaded = await fetchLanguage(requested, isWhole).catch(() =>
      fetchLanguage("en", isWhole),
    );
    await documentParsed;
    show(loaded);
  } finally {
    root.removeAttribute("data-wordless");
  }
}
