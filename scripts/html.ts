// Builds the paths and the <head> markup that the game's page and the plain pages share.

import { createHash } from "node:crypto";

import type { Language } from "./browser/language.ts";

export function hash(content: string | Buffer, encoding: "hex" | "base64"): string {
  return createHash("sha256").update(content).digest(encoding);
}

export const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${String(character.charCodeAt(0))};`);

/** SITE_URL with one trailing slash, or an empty string if it is not set. */
export const SITE = process.env.SITE_URL?.trim().replace(/([^/])\/*$/, "$1/") ?? "";

/** Returns a security policy that allows only images, fonts and `directives`. */
export function securityPolicy(directives: string[]): string {
  const policy = [
    "default-src 'none'",
    "img-src 'self' data:",
    "font-src 'self'",
    ...directives,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`;
}

/** Returns the path of a page's folder in a language. English pages are at the site's root. */
export const pathIn = ({ code }: Language, folder = ""): string =>
  code === "en" ? folder : `${code}/${folder}`;

/** Returns the relative path from a folder to the site's root, such as `../../`. */
export const rootFrom = (path: string): string => path.replace(/[^/]+\//g, "../");

/** Returns an absolute URL if SITE_URL is set, as search engines and some chat programs need. */
export const publicUrl = (target: string, from: string): string =>
  (escaped(SITE) || rootFrom(from) || "./") + target;

/** Returns a page's title, description, link preview tags and links to its other languages. */
export function metadataTags(
  language: Language,
  languages: Language[],
  page: { title: string; description: string; folder: string },
): string {
  const [title, description] = [escaped(page.title), escaped(page.description)];
  const here = pathIn(language, page.folder);
  const alternate = (code: string, path: string): string =>
    `<link rel="alternate" hreflang="${code}" href="${publicUrl(path, here)}">`;
  return [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    `<meta property="og:type" content="website">`,
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    `<meta property="og:image" content="${publicUrl("preview.jpg", here)}">`,
    `<meta property="og:image:alt" content="${escaped(language.say("preview-picture"))}">`,
    `<meta name="twitter:card" content="summary_large_image">`,
    ...languages.map((it) => alternate(it.code, pathIn(it, page.folder))),
    alternate("x-default", page.folder),
  ].join("\n");
}

/** Safari 17 cannot show an SVG icon. `sizes` stops other browsers from fetching the PNG too. */
export const iconLinks = (root: string): string =>
  `<link rel="icon" href="${root}icon-32.png" sizes="32x32">
<link rel="icon" href="${root}icon.svg" type="image/svg+xml">`;
