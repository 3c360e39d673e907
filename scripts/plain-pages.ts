// The rules, the strategy guide and the solver as HTML that needs no script, in every language.
// Each is the app's own page, with links into the app in place of its controls.

import type { Language } from "./browser/language.ts";
import { SITE, describe, escaped, securityPolicy } from "./html.ts";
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

const pathOf = ({ folder }: PlainPage, { code }: Language): string =>
  code === "en" ? `${folder}/` : `${code}/${folder}/`;
const rootOf = ({ code }: Language): string => (code === "en" ? "../" : "../../");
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

function intoTheApp(route: string, language: Language): string {
  return `${rootOf(language)}${route}${route.includes("?") ? "&" : "?"}lang=${language.code}`;
}

function replaceControls(page: PlainPage, language: Language): void {
  for (const unused of all("header, aside, .tabs, .toolbar, .particulars, .row:has(select)"))
    unused.remove();
  for (const anchor of all("a[href]"))
    anchor.setAttribute("href", destination(anchor.getAttribute("href") ?? "", page, language));
  for (const caption of all(".caption")) {
    const topic = caption.closest("[id]")?.id ?? "";
    const route = page.folder === "strategy" ? `#/tips?tip=${topic}` : page.route;
    caption.innerHTML = link(intoTheApp(route, language), language.say("plain-try"));
  }
  for (const pit of all("button.pit")) {
    for (const name of ["type", "aria-disabled", "tabindex"]) pit.removeAttribute(name);
    pit.setAttribute("role", "img");
    pit.outerHTML = pit.outerHTML.replace(/^<button/, "<div").replace(/button>$/, "div>");
  }
  const solver = (rules: string): string => intoTheApp(`#/solver${rules}`, language);
  for (const choice of all(".solver .choice")) {
    const look = 'class="button primary"';
    choice.outerHTML = `<p class="row centred">${link(solver(""), language.say("solver-capture"), look)}
      ${link(solver("?sowing=avalanche"), language.say("variant-avalanche"), look)}</p>`;
  }
  for (const board of all(".solver .named-board")) {
    board.setAttribute("inert", "");
    const label = escaped(language.say("study-copy-board"));
    const over = link(solver(""), "", `aria-label="${label}"`);
    board.outerHTML = `<div class="way-in">${board.outerHTML}${over}</div>`;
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

function alternates(page: PlainPage, languages: Language[], top: string): string[] {
  const alternate = (code: string, path: string): string =>
    `<link rel="alternate" hreflang="${code}" href="${top}${path}">`;
  return [
    ...languages.map((it) => alternate(it.code, pathOf(page, it))),
    alternate("x-default", `${page.folder}/`),
  ];
}

/** Each page's HTML, by the path of its folder. `head` is added to all of them. */
export async function drawPlainPages(
  app: App,
  languages: Language[],
  { css, head }: { css: string; head: string },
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
        describe(language, { title, description, root, path }),
        ...alternates(page, languages, escaped(SITE) || root),
        `<link rel="icon" href="${root}icon.svg" type="image/svg+xml">${head}`,
        `<style>${style}</style></head><body>${drawn.html}</body></html>`,
      ];
      pages.set(path, html.join("\n"));
    }
  }
  return pages;
}

/** For index.html, whose own links are all fragments. */
export function linksToPlainPages(english: Language): string {
  return PAGES.map((page) => link(pathOf(page, english), page.words(english)[0])).join(" ");
}

export function sitemap(paths: string[]): string {
  const entries = ["", ...paths].map((path) => `<url><loc>${escaped(SITE + path)}</loc></url>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("")}</urlset>\n`;
}
