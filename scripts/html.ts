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

/**
 * What a search engine or a chat program shows of a page. `root` leads to the site's top, and
 * `path` from there to the page.
 */
export function describe(
  language: Language,
  page: { title: string; description: string; root: string; path: string },
): string {
  const [title, description] = [escaped(page.title), escaped(page.description)];
  // Some chat programs show a preview's picture only from a whole address.
  const top = escaped(SITE) || page.root;
  return [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    `<link rel="canonical" href="${top}${page.path}">`,
    `<meta property="og:type" content="website">`,
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    `<meta property="og:image" content="${top}preview.jpg">`,
    `<meta property="og:image:alt" content="${escaped(language.say("preview-picture"))}">`,
    `<meta name="twitter:card" content="summary_large_image">`,
  ].join("\n");
}
