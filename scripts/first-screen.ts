// Runs the page's own wasm without a browser, to get what a new visitor sees as plain HTML.

import { GlobalRegistrator } from "@happy-dom/global-registrator";

export interface FirstScreen {
  html: string;
  /** Stands in for the elements' own styles, which the security policy would block. */
  css: string;
}

interface Page {
  default(options: { module_or_path: Uint8Array }): Promise<unknown>;
}

function moveStylesOut(): string {
  return [...document.querySelectorAll("body [style]")]
    .map((element, number) => {
      const style = element.getAttribute("style") ?? "";
      element.removeAttribute("style");
      element.setAttribute("data-style", String(number));
      return `#first-screen [data-style="${String(number)}"]{${style}}`;
    })
    .join("");
}

export async function drawFirstScreen(script: string, wasm: Uint8Array): Promise<FirstScreen> {
  // Named, or else a stack trace would quote the whole script.
  const source = encodeURIComponent(`${script}//# sourceURL=page.js`);
  const page = (await import(`data:text/javascript,${source}`)) as Page;
  GlobalRegistrator.register({ url: "http://localhost/" });
  // web-sys asks whether the global object is a Window.
  Object.defineProperty(Window, Symbol.hasInstance, { value: (it: unknown) => it === globalThis });
  try {
    await page.default({ module_or_path: wasm });
    // Leptos runs its effects a moment after it has mounted.
    await new Promise((resolve) => setTimeout(resolve));
    const board = document.querySelector("[data-idle]");
    if (!board) throw new Error("The page drew no board");
    // Only the app's own board can say that it is ready for a move.
    board.removeAttribute("data-idle");
    const css = moveStylesOut();
    return { html: document.body.innerHTML.replaceAll("<!---->", ""), css };
  } finally {
    await GlobalRegistrator.unregister();
  }
}
