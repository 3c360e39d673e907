// Builds the plain pages: the rules, the strategy guides and the solver as HTML that needs no
// script, in every language. Each is a snapshot of the app, with its controls replaced by links.

import type { Language } from "./browser/language.ts";
import {
  SITE,
  metadataTags,
  escaped,
  hash,
  iconLinks,
  pathIn,
  publicUrl,
  securityPolicy,
  rootFrom,
} from "./html.ts";
import { type App, snapshot } from "./snapshot.ts";

/** A plain page, and the route of the app that it is a snapshot of. */
interface PlainPage {
  folder: string;
  game: "kalah" | "oware";
  route: string;
  text: (language: Language) => [tab: string, title: string, description: string];
}

const PAGES: PlainPage[] = [
  {
    folder: "rules",
    game: "kalah",
    route: "#/rules",
    text: (it) => [it.say("rules"), it.say("plain-rules-title"), it.say("rules-page-about")],
  },
  {
    folder: "strategy",
    game: "kalah",
    route: "#/tips",
    text: (it) => [
      it.say("plain-strategy"),
      it.say("plain-strategy-title"),
      it.say("tips-page-about"),
    ],
  },
  {
    folder: "solver",
    game: "kalah",
    route: "#/solver",
    text: (it) => [
      it.say("plain-solver"),
      it.say("plain-solver-title"),
      it.say("solver-page-about"),
    ],
  },
  {
    folder: "oware",
    game: "oware",
    route: "#/rules?game=oware",
    text: (it) => [
      it.say("rules"),
      it.say("plain-oware-rules-title"),
      it.say("oware-rules-page-about"),
    ],
  },
  {
    folder: "oware-strategy",
    game: "oware",
    route: "#/tips?game=oware",
    text: (it) => [
      it.say("plain-strategy"),
      it.say("plain-oware-strategy-title"),
      it.say("oware-tips-page-about"),
    ],
  },
];

/** The links that lead on from a game's pages: each of those, and the first of every other game. */
function tabsOf(game: PlainPage["game"], language: Language): [PlainPage, label: string][] {
  const names = { kalah: language.say("game-kalah"), oware: language.say("game-oware") };
  const isFirst = (page: PlainPage): boolean => page === PAGES.find((it) => it.game === page.game);
  return [
    ...PAGES.filter((it) => it.game === game).map((it): [PlainPage, string] => [
      it,
      it.text(language)[0],
    ]),
    ...PAGES.filter((it) => it.game !== game && isFirst(it)).map((it): [PlainPage, string] => [
      it,
      names[it.game],
    ]),
  ];
}

const withParameter = (route: string, parameter: string): string =>
  `${route}${route.includes("?") ? "&" : "?"}${parameter}`;

const pathOf = ({ folder }: PlainPage, language: Language): string =>
  pathIn(language, `${folder}/`);
const rootOf = (language: Language): string => rootFrom(pathIn(language, "page/"));
const selectAll = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(selector),
];

function link(href: string, text: string, attributes = ""): string {
  return `<a href="${href}" ${attributes}>${escaped(text)}</a>`;
}

const ariaCurrent = (isCurrent: boolean): string => (isCurrent ? 'aria-current="page"' : "");

/** Returns the href that replaces a link to one of the app's routes on a plain page. */
function destination(route: string, page: PlainPage, language: Language): string {
  const tip = /[?&]tip=(.+)/.exec(route)?.[1];
  if (tip && route.startsWith(page.route)) return `#${tip}`;
  const plain = PAGES.find((other) => other.route === route);
  return plain ? rootOf(language) + pathOf(plain, language) : appLink(route, language);
}

/** The app is one folder up. For English that is the site's root, which implies no language. */
function appLink(route: string, { code }: Language): string {
  return `../${code === "en" ? withParameter(route, "lang=en") : route}`;
}

/** Covers a board with a link. */
function linkBoard(board: Element, href: string, label: string): void {
  const overlay = link(href, "", `aria-label="${escaped(label)}"`);
  board.outerHTML = `<div class="way-in">${board.outerHTML}${overlay}</div>`;
}

function replaceControls(page: PlainPage, language: Language): void {
  for (const unused of selectAll(
    "header, aside, .tabs, .keypad, .how-it-works > p, .row:has(select), .games-shown",
  ))
    unused.remove();
  for (const anchor of selectAll("a[href]"))
    anchor.setAttribute("href", destination(anchor.getAttribute("href") ?? "", page, language));
  for (const caption of selectAll(".caption")) {
    const diagram = caption.closest("[id]");
    const route = withParameter(
      page.route,
      `${page.route.startsWith("#/rules") ? "rule" : "tip"}=${diagram?.id ?? ""}`,
    );
    const [href, label] = [appLink(route, language), language.say("plain-try")];
    caption.innerHTML = link(href, label);
    const board = diagram?.querySelector(".named-board");
    if (board) linkBoard(board, href, label);
  }
  for (const pit of selectAll("button.pit")) {
    for (const name of ["type", "aria-disabled", "tabindex"]) pit.removeAttribute(name);
    pit.setAttribute("role", "img");
    pit.outerHTML = pit.outerHTML.replace(/^<button/, "<div").replace(/button>$/, "div>");
  }
  const solver = (rules: string): string => appLink(`#/solver${rules}`, language);
  for (const choice of selectAll(".workbench .beside")) {
    const attributes = 'class="button primary"';
    choice.outerHTML = `<div class="beside"><p>${escaped(language.say("solver-lead"))}</p>
      ${link(solver(""), language.say("solver-capture"), attributes)}
      ${link(solver("?sowing=avalanche"), language.say("variant-avalanche"), attributes)}
      ${link(solver("?game=oware"), language.say("game-oware"), attributes)}</div>`;
  }
  for (const board of selectAll(".workbench .named-board")) {
    board.setAttribute("inert", "");
    linkBoard(board, solver(""), language.say("study-copy-board"));
  }
}

function addHeaderAndFooter(page: PlainPage, language: Language, languages: Language[]): void {
  const root = rootOf(language);
  const play = appLink(page.game === "kalah" ? "#/" : `#/?game=${page.game}`, language);
  const tabs = tabsOf(page.game, language).map(([it, label]) =>
    link(root + pathOf(it, language), label, ariaCurrent(it === page)),
  );
  const others = languages.map((it) => {
    const attributes = `lang="${it.code}" hreflang="${it.code}" ${ariaCurrent(it === language)}`;
    return link(root + pathOf(page, it), it.say("language-name"), attributes);
  });
  const nav = (label: string, className: string, links: string[]): string =>
    `<nav class="${className}" aria-label="${escaped(label)}">${links.join(" ")}</nav>`;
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

/** Returns each page's HTML, keyed by the path of its folder. */
export async function renderPlainPages(
  app: App,
  languages: Language[],
  cssFor: (root: string) => string,
): Promise<Map<string, string>> {
  const pages = new Map<string, string>();
  for (const language of languages) {
    for (const page of PAGES) {
      const rendered = await snapshot(app, { language, route: page.route, within: "body" }, () => {
        replaceControls(page, language);
        addHeaderAndFooter(page, language, languages);
      });
      const [root, path] = [rootOf(language), pathOf(page, language)];
      const style = cssFor(root) + rendered.css;
      const [, title, description] = page.text(language);
      const styleSource = `style-src 'sha256-${hash(style, "base64")}'`;
      const html = [
        `<!doctype html><html lang="${language.code}" dir="${language.direction}"><head>`,
        `<meta charset="utf-8">${securityPolicy([styleSource])}`,
        `<meta name="viewport" content="width=device-width, initial-scale=1">`,
        metadataTags(language, languages, { title, description, folder: `${page.folder}/` }),
        `<link rel="canonical" href="${publicUrl(path, path)}">`,
        iconLinks(root),
        `<style>${style}</style></head><body>${rendered.html}</body></html>`,
      ];
      pages.set(path, html.join("\n"));
    }
  }
  return pages;
}

/** Returns links to the plain pages, relative to the game's page in the same language. */
export function linksToPlainPages(language: Language): string {
  return tabsOf("kalah", language)
    .map(([page, label]) => link(`${page.folder}/`, label))
    .join(" ");
}

export function sitemap(paths: string[]): string {
  const entries = paths.map((path) => `<url><loc>${escaped(SITE + path)}</loc></url>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("")}</urlset>\n`;
}
