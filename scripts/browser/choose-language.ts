// Which language the page is in: that of its link, or the player's, or its folder's, or the browser's.

/** Filled in by the build. */
declare const LANGUAGES: { code: string; name: string; file: string }[];
declare const PAGE_LANGUAGE: string;

interface Stored {
  code?: string;
  /** The player has only played in it, and has not chosen it in the menu. */
  played?: boolean;
}

const KEY = "mancala:language";
/** A link's language holds for the page that it led to, and not for one in another folder. */
const TAB_KEY = `${KEY}:${PAGE_LANGUAGE}`;
const IN_LINK = /([?&])(?:amp;)?lang=([^&]*)&?/i;

export const languages = LANGUAGES;
/** That of the words in the HTML. */
export const pageLanguage = PAGE_LANGUAGE;
/** The site's top page is English, and is for everyone. `es/` and the like ask for their language. */
const inPath = pageLanguage === "en" ? undefined : pageLanguage;

/** Takes `pt`, `PT-br` and `pt.`, as a chat program leaves it. */
function known(tag: string | undefined): string | undefined {
  const code = /^[a-z]+/.exec(tag?.toLowerCase() ?? "")?.[0];
  return LANGUAGES.find((language) => language.code === code)?.code;
}

/** Storage may be denied or damaged, and the page goes on without it. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const stored = (): Stored =>
  attempt(() => JSON.parse(localStorage.getItem(KEY) ?? "{}") as Stored | null) ?? {};

const forThisTab = (): string | undefined =>
  attempt(() => sessionStorage.getItem(TAB_KEY)) ?? undefined;

function store(language: Stored): void {
  localStorage.setItem(KEY, JSON.stringify({ version: 4, ...language }));
}

function keepForThisTab(code: string | undefined): string | undefined {
  attempt(() => {
    if (code) sessionStorage.setItem(TAB_KEY, code);
  });
  return code;
}

/** Moves a link's language out of the address, so that it is not passed on or met again by Back. */
export function takeFromLink(): string | undefined {
  const found = IN_LINK.exec(location.hash);
  if (!found) return undefined;
  attempt(() => {
    const rest = location.hash.replace(IN_LINK, "$1").replace(/[?&]$/, "");
    history.replaceState(history.state, "", rest);
  });
  return keepForThisTab(known(found[2]));
}

export function wantedLanguage(): string {
  const { code, played } = stored();
  const wishes = [takeFromLink(), forThisTab(), played ? undefined : code, inPath, code];
  return [...wishes, ...navigator.languages].map(known).find((it) => it !== undefined) ?? "en";
}

/** The browser's own form of the language. Some give one that Intl refuses, such as `pt_BR`. */
export function regionOf(code: string): string {
  const tag = navigator.languages.find((tag) => known(tag) === code) ?? code;
  return attempt(() => new Intl.Locale(tag.replace("_", "-")).toString()) ?? code;
}

export function rememberChosen(code: string): void {
  attempt(() => {
    sessionStorage.removeItem(TAB_KEY);
    store({ code });
  });
  if (stored().code !== code) keepForThisTab(code);
}

/** Keeps the language that an address gave this tab, unless one has been chosen in the menu. */
export function rememberPlayed(): void {
  const [code, kept] = [forThisTab() ?? inPath, stored()];
  const isFree = kept.code === undefined || kept.played === true;
  attempt(() => {
    if (code && isFree && code !== kept.code) store({ code, played: true });
  });
}
