// The rules, the strategy guide and the solver as HTML that needs no script, in every language.
// Each is the app's own page, with links into the app in place of its controls.

import type { Language } from "./browser/language.ts";
import {
  SITE,
  describe,
  escaped,
  icons,
  pathIn,
  published,
  securityPolicy,
  topFrom,
} from "./html.ts";
import { type App, snapshot } from "./snapshot.ts";

interface PlainPage {
  folder: string;
  route: string;
  /** Its tab, its title and its description. */
  words: (language: Language) => [string, string, string];
}

const PAGES: PlainPage[] = [
  {
    folder: "rules",
    route: "#/rules",
    words: (it) => [it.say("rules"), it.say("plain-rules-title"), it.say("rules-page-about")],
  },
  {
    folder: "strategy",
    route: "#/tips",
    words: (it) => [
      it.say("plain-strategy"),
      it.say("plain-strategy-title"),
      it.say("tips-page-about"),
    ],
  },
  {
    folder: "solver",
    route: "#/solver",
    words: (it) => [
      it.say("solver-page"),
      it.say("plain-solver-title"),
      it.say("solver-page-about"),
    ],
  },
];

const pathOf = ({ folder }: PlainPage, language: Language): string =>
  pathIn(language, `${folder}/`);
const rootOf = (language: Language): string => topFrom(pathIn(language, "page/"));
const all = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(selector),
];

function link(href: string, text: string, attributes = ""): string {
  return `<a href="${href}" ${attributes}>${escaped(text)}</a>`;
}

const current = (isCurrent: boolean): string => (isCurrent ? 'aria-current="page"' : "");

/** Where a route of the app leads from a plain page. */
function destination(route: string, page: PlainPage, language: Language): string {
  const tip = /^#\/tips\?tip=(.+)/.exec(route)?.[1];
  if (tip && page.folder === "strategy") return `#${tip}`;
  const plain = PAGES.find((other) => other.route === route);
  return plain ? rootOf(language) + pathOf(plain, language) : intoTheApp(route, language);
}

/** The game is one folder up. That is the top page for English, which must be told its language. */
function intoTheApp(route: string, { code }: Language): string {
  return code === "en" ? `../${route}${route.includes("?") ? "&" : "?"}lang=en` : `../${route}`;
}

/** Makes the whole of a board a link. */
function linkBoard(board: Element, href: string, label: string): void {
  const over = link(href, "", `aria-label="${escaped(label)}"`);
  board.outerHTML = `<div class="way-in">${board.outerHTML}${over}</div>`;
}

function replaceControls(page: PlainPage, language: Language): void {
  for (const unused of all("header, aside, .tabs, .keypad, .how-it-works > p, .row:has(select)"))
    unused.remove();
  for (const anchor of all("a[href]"))
    anchor.setAttribute("href", destination(anchor.getAttribute("href") ?? "", page, language));
  for (const caption of all(".caption")) {
    const diagram = caption.closest("[id]");
    const route = `${page.route}?${page.folder === "rules" ? "rule" : "tip"}=${diagram?.id ?? ""}`;
    const [href, label] = [intoTheApp(route, language), language.say("plain-try")];
    caption.innerHTML = link(href, label);
    const board = diagram?.querySelector(".named-board");
    if (board) linkBoard(board, href, label);
  }
  for (const pit of all("button.pit")) {
    for (const name of ["type", "aria-disabled", "tabindex"]) pit.removeAttribute(name);
    pit.setAttribute("role", "img");
    pit.outerHTML = pit.outerHTML.replace(/^<button/, "<div").replace(/button>$/, "div>");
  }
  const solver = (rules: string): string => intoTheApp(`#/solver${rules}`, language);
  for (const choice of all(".workbench .beside")) {
    const look = 'class="button primary"';
    choice.outerHTML = `<div class="beside"><p>${escaped(language.say("solver-lead"))}</p>
      ${link(solver(""), language.say("solver-capture"), look)}
      ${link(solver("?sowing=avalanche"), language.say("variant-avalanche"), look)}</div>`;
  }
  for (const board of all(".workbench .named-board")) {
    board.setAttribute("inert", "");
    linkBoard(board, solver(""), language.say("study-copy-board"));
  }
}

function addFrame(page: PlainPage, language: Language, languages: Language[]): void {
  const root = rootOf(language);
  const play = intoTheApp("#/", language);
  const tabs = PAGES.map((it) =>
    link(root + pathOf(it, language), it.words(language)[0], current(it === page)),
  );
  const others = languages.map((it) => {
    const attributes = `lang="${it.code}" hreflang="${it.code}" ${current(it === language)}`;
    return link(root + pathOf(page, it), it.say("language-name"), attributes);
  });
  const nav = (label: string, look: string, links: string[]): string =>
    `<nav class="${look}" aria-label="${escaped(label)}">${links.join(" ")}</nav>`;
  const main = document.querySelector("main");
  main?.insertAdjacentHTML("afterbegin", nav(language.say("learn"), "tabs learn", tabs));
  main?.insertAdjacentHTML(
    "beforebegin",
    `<header class="masthead">${link(play, language.say("name"), 'class="brand"')}
    ${link(play, language.say("play-a-game"), 'class="button primary"')}</header>`,
  );
  const note = language.code === "en" ? "" : language.say("language-note");
  main?.insertAdjacentHTML(
    "afterend",
    `<footer>${nav(language.say("language"), "tabs", others)}<p class="muted fine">${escaped(note)}</p></footer>`,
  );
}

/** Each page's HTML, by the path of its folder. */
export async function drawPlainPages(
  app: App,
  languages: Language[],
  css: string,
): Promise<Map<string, string>> {
  const pages = new Map<string, string>();
  for (const language of languages) {
    for (const page of PAGES) {
      const drawn = await snapshot(app, { language, route: page.route, within: "body" }, () => {
        replaceControls(page, language);
        addFrame(page, language, languages);
      });
      const [root, path, style] = [rootOf(language), pathOf(page, language), css + drawn.css];
      const [, title, description] = page.words(language);
      const html = [
        `<!doctype html><html lang="${language.code}" dir="${language.direction}"><head>`,
        `<meta charset="utf-8">${securityPolicy(style)}`,
        `<meta name="viewport" content="width=device-width, initial-scale=1">`,
        describe(language, languages, { title, description, folder: `${page.folder}/` }),
        `<link rel="canonical" href="${published(path, path)}">`,
        icons(root),
        `<style>${style}</style></head><body>${drawn.html}</body></html>`,
      ];
      pages.set(path, html.join("\n"));
    }
  }
  return pages;
}

/** For the game's page in that language, whose own links are all fragments. */
export function linksToPlainPages(language: Language): string {
  return PAGES.map((page) => link(`${page.folder}/`, page.words(language)[0])).join(" ");
}

export function sitemap(paths: string[]): string {
  const entries = paths.map((path) => `<url><loc>${escaped(SITE + path)}</loc></url>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("")}</urlset>\n`;
}
