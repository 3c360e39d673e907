// Pre-renders a page as a new visitor would see it, by running the app's wasm in a simulated DOM.

import { GlobalRegistrator } from "@happy-dom/global-registrator";

import type { Language } from "./browser/language.ts";
import type { ChunkFile } from "./split.ts";

/** The compiled app: wasm-bindgen's script, the main module that it starts, and the chunks. */
export interface App {
  script: string;
  wasm: WebAssembly.Module;
  chunkFiles: ChunkFile[];
}

/** A pre-rendered page. */
export interface Snapshot {
  html: string;
  /** Rules that replace the elements' `style` attributes, which the security policy would block. */
  css: string;
}

interface Bindings {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** happy-dom replaces the global class, but `WebAssembly` accepts only Node's own. */
const NodeResponse = Response;

function chunkResponse(app: App, { pathname }: URL): Promise<Response> {
  const wasm = app.chunkFiles.find(({ loaderName }) => pathname.endsWith(loaderName))?.wasm;
  if (!wasm) return Promise.reject(new Error(`${pathname} is not served`));
  const headers = { "content-type": "application/wasm" };
  return Promise.resolve(new NodeResponse(wasm, { headers }));
}

function extractInlineStyles(within: string): string {
  const styles: string[] = [];
  for (const element of document.querySelectorAll("body [style]")) {
    const style = element.getAttribute("style") ?? "";
    if (!styles.includes(style)) styles.push(style);
    element.removeAttribute("style");
    element.setAttribute("data-style", String(styles.indexOf(style)));
  }
  return styles
    .map((style, index) => `${within} [data-style="${String(index)}"]{${style}}`)
    .join("");
}

/**
 * `within` is a selector for the element that will contain the HTML. `edit` can change the document
 * before it is serialised.
 */
export async function snapshot(
  app: App,
  { language, route, within }: { language: Language; route: string; within: string },
  edit?: () => void,
): Promise<Snapshot> {
  // Without a sourceURL, a stack trace would quote the entire script. A different sourceURL also
  // makes each import a new module instance.
  const source = encodeURIComponent(`${app.script}//# sourceURL=${language.code}${route}`);
  const bindings = (await import(`data:text/javascript,${source}`)) as Bindings;
  GlobalRegistrator.register({ url: `http://localhost/${route}` });
  // web-sys checks that the global object is a Window.
  Object.defineProperty(Window, Symbol.hasInstance, {
    value: (it: unknown) => it === globalThis,
    configurable: true,
  });
  Object.assign(globalThis, {
    mancalaLanguage: language,
    mancalaLanguages: { hasFailed: () => false },
    mancalaInstall: { canPrompt: () => false },
    mancalaChunks: {
      fetchFile: (url: URL) => chunkResponse(app, url),
      loadAssets: () => Promise.resolve(),
    },
  });
  const chunksSettled = new Promise((resolve) => {
    window.addEventListener("mancala:chunks-settled", resolve);
  });
  try {
    await bindings.default({ module_or_path: app.wasm });
    await chunksSettled;
    // Leptos runs its effects, and the tips draw their boards, a moment after a page has appeared.
    await new Promise((resolve) => setTimeout(resolve));
    if (
      !document.querySelector(".board") ||
      document.querySelector(".board-area:not(:has(.board))")
    )
      throw new Error(`${route} lacks a board`);
    // `data-idle` means that the app is ready for a move, which is not true of static HTML.
    for (const board of document.querySelectorAll("[data-idle]"))
      board.removeAttribute("data-idle");
    edit?.();
    const css = extractInlineStyles(within);
    return { html: document.body.innerHTML.replaceAll("<!---->", ""), css };
  } finally {
    await GlobalRegistrator.unregister();
  }
}
