// Runs WebKitGTK, which has Safari's engine. Playwright drives only its own build of WebKit, so
// this uses WebDriver. It does not test touch on iOS, or an installed app.

import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";

import { expect } from "@playwright/test";
import { Builder, By, type WebDriver, until } from "selenium-webdriver";

import { settings } from "../driver.ts";
import { GAME_PAGE, type Interceptor, answerWith, freePort } from "../server.ts";

const TIMEOUT_MS = 60_000;

function miniBrowser() {
  const places = readdirSync("/usr/lib").map((it) => `/usr/lib/${it}/webkit2gtk-4.1/MiniBrowser`);
  return process.env.MINIBROWSER ?? places.find((place) => existsSync(place));
}

/** WebDriver cannot watch the console, so the page keeps its own faults, across reloads too. */
const COLLECT_FAULTS = `{
  const note = (fault) => (sessionStorage.faults += fault + "\\n");
  sessionStorage.faults ??= "";
  console.error = note;
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
}`;

/** Serves `html` as the game's page, with COLLECT_FAULTS added to it. */
export function watchedPage(html: string): Interceptor {
  const watched = html.replace("<script>", '<script src="faults.js"></script><script>');
  return (file, response) => {
    if (file !== "faults.js") return answerWith(GAME_PAGE, watched)(file, response);
    return !!response.writeHead(200, { "content-type": "text/javascript" }).end(COLLECT_FAULTS);
  };
}

/** A WebKit window, with lookups that wait for their element. `within` is an XPath. */
function windowOf(browser: WebDriver) {
  const waitFor = (locator: By) => browser.wait(until.elementLocated(locator), TIMEOUT_MS);
  const find = (css: string) => waitFor(By.css(css));
  const text = (words: string, within = "") =>
    waitFor(By.xpath(`${within}//*[contains(text(), "${words}")]`));
  const press = async (words: string, within = "") => {
    const control = await text(words, within);
    await browser.executeScript("arguments[0].scrollIntoView({ block: 'center' })", control);
    await control.click();
  };
  return { browser, find, text, press };
}
type WebKit = ReturnType<typeof windowOf>;

/**
 * Runs `steps` in a window with the tests' settings for `site`, and fails if the page has a fault other
 * than the `expected` one. The site must serve a `watchedPage`.
 */
export async function inWebKit(
  site: string,
  steps: (it: WebKit) => Promise<void>,
  expected?: RegExp,
): Promise<void> {
  const port = await freePort();
  const driver = `http://127.0.0.1:${port}`;
  const command = ["-a", process.env.WEBKITDRIVER ?? "WebKitWebDriver", `--port=${port}`];
  const server = spawn(process.env.XVFB_RUN ?? "xvfb-run", command, {
    detached: true,
    stdio: "ignore",
  });
  try {
    await expect(() => fetch(`${driver}/status`)).toPass();
    const options = { binary: miniBrowser(), args: ["--automation"] };
    const browser = await new Builder()
      .usingServer(driver)
      .withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": options })
      .build();
    await browser.get(`${site}icon.svg`);
    await browser.executeScript(
      "localStorage.setItem('mancala:settings', arguments[0])",
      JSON.stringify(settings()),
    );
    await steps(windowOf(browser));
    const faults = await browser.executeScript<string>("return sessionStorage.faults");
    expect(faults.split("\n").filter((fault) => !expected?.test(fault))).toEqual([""]);
    await browser.quit();
  } finally {
    if (server.pid) process.kill(-server.pid);
  }
}
