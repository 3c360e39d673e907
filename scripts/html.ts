// What the app's page and the plain pages both have in their heads.

import { createHash } from "node:crypto";

import type { Language } from "./browser/language.ts";

export function hash(content: string | Buffer, encoding: "hex" | "base64"): string {
  return createHash("sha256").update(content).digest(encoding);
}

export const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${String(character.charCodeAt(0))};`);

/** Where the site is published, if the build was told. */
export const SITE = process.env.SITE_URL?.trim().replace(/([^/])\/*$/, "$1/") ?? "";

/** Allows one inline style, pictures, and whatever `more` adds. */
export function securityPolicy(style: string, more: string[] = []): string {
  const policy = [
    "default-src 'none'",
    `style-src 'sha256-${hash(style, "base64")}'`,
    "img-src 'self' data:",
    ...more,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`;
}

/** The folder of a page in a language. English pages are at the top of the site. */
export const pathIn = ({ code }: Language, folder = ""): string =>
  code === "en" ? folder : `${code}/${folder}`;

/** The way from a folder up to the top of the site. */
export const topFrom = (path: string): string => path.replace(/[^/]+\//g, "../");

/** Search engines and some chat programs need whole addresses. */
export const published = (target: string, from: string): string =>
  (escaped(SITE) || topFrom(from) || "./") + target;

/** What a search engine or a chat program shows of the page in `folder`, and its other languages. */
export function describe(
  language: Language,
  languages: Language[],
  page: { title: string; description: string; folder: string },
): string {
  const [title, description] = [escaped(page.title), escaped(page.description)];
  const here = pathIn(language, page.folder);
  const alternate = (code: string, path: string): string =>
    `<link rel="alternate" hreflang="${code}" href="${published(path, here)}">`;
  return [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    `<meta property="og:type" content="website">`,
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    `<meta property="og:image" content="${published("preview.jpg", here)}">`,
    `<meta property="og:image:alt" content="${escaped(language.say("preview-picture"))}">`,
    `<meta name="twitter:card" content="summary_large_image">`,
    ...languages.map((it) => alternate(it.code, pathIn(it, page.folder))),
    alternate("x-default", page.folder),
  ].join("\n");
}

/** Safari 17 shows no SVG icon. The size keeps other browsers from fetching the PNG as well. */
export const icons = (top: string): string =>
  `<link rel="icon" href="${top}icon-32.png" sizes="32x32">
<link rel="icon" href="${top}icon.svg" type="image/svg+xml">`;
