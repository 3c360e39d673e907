// Chooses the page's language, in the order that docs/languages.md gives, and stores the choice.
// No other code reads or writes the stored language.

import { attempt } from "./attempt.ts";

/** The build defines these constants. */
declare const LANGUAGES: {
  code: string;
  name: string;
  firstFile: string;
  chunksFile: string;
  referenceFile: string;
}[];
declare const PAGE_LANGUAGE: string;

/** The language that this browser remembers between visits. */
interface StoredLanguage {
  code?: string;
  /** True if the player has only played in this language, and has not chosen it in the menu. */
  played?: boolean;
}

const KEY = "mancala:language";
/** A link's language applies to the page that it opened, not to a page in another folder. */
const TAB_KEY = `${KEY}:${PAGE_LANGUAGE}`;

export const languages = LANGUAGES;
/** The language that this page's HTML was built in. */
export const pageLanguage = PAGE_LANGUAGE;
/** A folder such as `es/` asks for its language. The English top page asks for none. */
const folderLanguage = pageLanguage === "en" ? undefined : pageLanguage;

/** Returns the site's code for a language tag such as `pt` or `PT-br`, if it has that language. */
export function supportedCode(tag: string | null | undefined): string | undefined {
  const code = /^[a-z]+/.exec(tag?.toLowerCase() ?? "")?.[0];
  return LANGUAGES.find((language) => language.code === code)?.code;
}

const storedLanguage = (): StoredLanguage =>
  attempt(() => JSON.parse(localStorage.getItem(KEY) ?? "{}") as StoredLanguage | null) ?? {};

const tabLanguage = (): string | undefined =>
  attempt(() => sessionStorage.getItem(TAB_KEY)) ?? undefined;

/** Every stored value carries the storage version, which the app supplies. */
function store(language: StoredLanguage, version: number): void {
  localStorage.setItem(KEY, JSON.stringify({ version, ...language }));
}

export function rememberForTab(code: string): void {
  attempt(() => {
    sessionStorage.setItem(TAB_KEY, code);
  });
}

/**
 * Returns the language to fetch while the wasm downloads. It reads `lang` only from a well-formed
 * link. The app parses the link properly before it draws anything, and corrects a wrong guess.
 */
export function guessLanguage(): string {
  const inLink = new URLSearchParams(location.hash.split("?")[1]).get("lang");
  const { code, played } = storedLanguage();
  const chosen = played ? undefined : code;
  const candidates = [inLink, tabLanguage(), chosen, folderLanguage, code, ...navigator.languages];
  return candidates.map(supportedCode).find((it) => it !== undefined) ?? "en";
}

/** Returns the browser's locale for a language. Its tag may be invalid for Intl, as `pt_BR` is. */
export function localeOf(code: string): string {
  const tag = navigator.languages.find((tag) => supportedCode(tag) === code) ?? code;
  return attempt(() => new Intl.Locale(tag.replace("_", "-")).toString()) ?? code;
}

/** Stores the choice from the menu. If that fails, the choice still applies to this tab. */
export function rememberChosen(code: string, storageVersion: number): void {
  attempt(() => {
    sessionStorage.removeItem(TAB_KEY);
    store({ code }, storageVersion);
  });
  if (storedLanguage().code !== code) rememberForTab(code);
}

/** Stores the language from this tab's link or folder, unless one was chosen in the menu. */
export function rememberPlayed(storageVersion: number): void {
  const [code, stored] = [tabLanguage() ?? folderLanguage, storedLanguage()];
  const mayReplace = stored.code === undefined || stored.played === true;
  attempt(() => {
    if (code && mayReplace && code !== stored.code) store({ code, played: true }, storageVersion);
  });
}
