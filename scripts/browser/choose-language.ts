// Which language the page is in: a link's for this visit, or the player's choice, or the browser's.

/** Filled in by the build. */
declare const LANGUAGES: { code: string; name: string; file: string }[];

const KEY = "mancala:language";
const IN_LINK = /([?&])(?:amp;)?lang=([^&]*)&?/i;

export const languages = LANGUAGES;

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

/** Moves a link's language out of the address, so that it is not passed on or met again by Back. */
function takeFromLink(): string | undefined {
  const found = IN_LINK.exec(location.hash);
  if (!found) return undefined;
  const code = known(found[2]);
  attempt(() => {
    if (code) sessionStorage.setItem(KEY, code);
    const rest = location.hash.replace(IN_LINK, "$1").replace(/[?&]$/, "");
    history.replaceState(history.state, "", rest);
  });
  return code;
}

export function wantedLanguage(): string {
  const stored = (): { code?: string } => JSON.parse(localStorage.getItem(KEY) ?? "{}") as object;
  const wishes = [
    takeFromLink(),
    attempt(() => sessionStorage.getItem(KEY) ?? undefined),
    attempt(() => stored().code),
    ...navigator.languages,
  ];
  return wishes.map(known).find((code) => code !== undefined) ?? "en";
}

export function regionOf(code: string): string {
  return navigator.languages.find((tag) => known(tag) === code) ?? code;
}

/** A link that is opened in a running page must not be acted on twice, once in each language. */
export function followLinks(current: string): void {
  addEventListener("hashchange", (event) => {
    if ((takeFromLink() ?? current) === current) return;
    event.stopImmediatePropagation();
    location.reload();
  });
}

export function choose(code: string): void {
  const isKept = attempt(() => {
    localStorage.setItem(KEY, JSON.stringify({ version: 3, code }));
    sessionStorage.removeItem(KEY);
    return true;
  });
  if (!isKept) {
    const rest = location.hash.replace(IN_LINK, "$1").replace(/[?&]$/, "") || "#/";
    history.replaceState(null, "", `${rest}${rest.includes("?") ? "&" : "?"}lang=${code}`);
  }
  location.reload();
}
