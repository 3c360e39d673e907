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
  /** Fetches the messages that these chunks use. After a failure it can be called again. */
  loadFor(chunks: string[]): Promise<unknown>;
}

async function fetchText(url = ""): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} did not load`);
  return response.text();
}

async function fetchLanguage(code: string, chunks: string[]): Promise<LoadedLanguage> {
  const files = languages.find((language) => language.code === code);
  const first = Promise.all([
    import(FORMATTER) as Promise<typeof Formatter>,
    fetchText(files?.firstFile),
  ]).then(([{ Language }, source]) => new Language(code, source, localeOf(code)));

  const downloads = new Map<string, Promise<void>>();
  const add = (url = ""): Promise<void> => {
    const download =
      downloads.get(url) ??
      Promise.all([first, fetchText(url)]).then(([language, source]) => {
        language.add(source);
      });
    downloads.set(url, download);
    download.catch(() => downloads.delete(url));
    return download;
  };
  const loadFor = (chunks: string[]): Promise<unknown> =>
    Promise.all([
      chunks.length > 0 && add(files?.chunksFile),
      chunks.includes("reference") && add(files?.referenceFile),
    ]);
  loadFor(chunks).catch(() => undefined);
  return { language: await first, loadFor };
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
  const loaded = await fetchLanguage(code, ["reference"])
    .then((it) => it.loadFor(["reference"]).then(() => it))
    .catch(() => undefined);
  if (requested !== code) return;
  if (loaded) {
    show(loaded);
    onLoad?.();
  }
  dispatchEvent(new Event("mancala:language"));
}

export const loadMessagesFor = (chunk: string): Promise<unknown> | undefined =>
  shown?.loadFor([chunk]);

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
 * It also starts to fetch the messages that `chunks` use.
 */
export async function loadLanguage(
  documentParsed: Promise<unknown>,
  chunks: string[],
): Promise<void> {
  const root = document.documentElement;
  Object.assign(globalThis, { mancalaLanguages });
  root.toggleAttribute("data-foreign", requested !== pageLanguage);
  root.toggleAttribute("data-wordless", requested !== pageLanguage);
  try {
    const loaded = await fetchLanguage(requested, chunks).catch(() => fetchLanguage("en", chunks));
    await documentParsed;
    show(loaded);
  } finally {
    root.removeAttribute("data-wordless");
  }
}
