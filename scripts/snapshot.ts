// Runs the page's own wasm without a browser, to get what a new visitor sees as plain HTML.

import { GlobalRegistrator } from "@happy-dom/global-registrator";

import type { Language } from "./browser/language.ts";

export interface App {
  script: string;
  wasm: WebAssembly.Module;
}

export interface Snapshot {
  html: string;
  /** Stands in for the elements' own styles, which the security policy would block. */
  css: string;
}

interface Page {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

function moveStylesOut(within: string): string {
  const styles: string[] = [];
  for (const element of document.querySelectorAll("body [style]")) {
    const style = element.getAttribute("style") ?? "";
    if (!styles.includes(style)) styles.push(style);
    element.removeAttribute("style");
    element.setAttribute("data-style", String(styles.indexOf(style)));
  }
  return styles.map((style, at) => `${within} [data-style="${String(at)}"]{${style}}`).join("");
}

/** `edit` changes the document before it is taken. Its HTML will go in the element `within`. */
export async function snapshot(
  app: App,
  { language, route, within }: { language: Language; route: string; within: string },
  edit?: () => void,
): Promise<Snapshot> {
  // Named, or else a stack trace would quote the whole script. Each name is a fresh module.
  const source = encodeURIComponent(`${app.script}//# sourceURL=${language.code}${route}`);
  const page = (await import(`data:text/javascript,${source}`)) as Page;
  GlobalRegistrator.register({ url: `http://localhost/${route}` });
  // web-sys asks whether the global object is a Window.
  Object.defineProperty(Window, Symbol.hasInstance, {
    value: (it: unknown) => it === globalThis,
    configurable: true,
  });
  Object.assign(globalThis, {
    mancalaLanguage: language,
    mancalaLanguages: { hasFailed: () => false },
  });
  try {
    await page.default({ module_or_path: app.wasm });
    // Leptos runs its effects a moment after it has mounted.
    await new Promise((resolve) => setTimeout(resolve));
    if (!document.querySelector(".board")) throw new Error(`${route} drew no board`);
    // Only the app's own board can say that it is ready for a move.
    for (const board of document.querySelectorAll("[data-idle]"))
      board.removeAttribute("data-idle");
    edit?.();
    const css = moveStylesOut(within);
    return { html: document.body.innerHTML.replaceAll("<!---->", ""), css };
  } finally {
    await GlobalRegistrator.unregister();
  }
}
