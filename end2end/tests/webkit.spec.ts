// A game in WebKitGTK, which has Safari's engine. Playwright drives only its own build of WebKit,
// so this uses WebDriver. It does not test touch on iOS, or an installed app.

import { spawn } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";

import { expect, test } from "@playwright/test";
import { Builder, By, until } from "selenium-webdriver";

import { settings } from "../driver.ts";
import { DIST, GAME_PAGE, answerWith, freePort, serve } from "../server.ts";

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

/** Serves the site with COLLECT_FAULTS in its page, and adds each file requested to `downloads`. */
function serveWatchedSite(downloads: string[]) {
  const html = readFileSync(`${DIST}/index.html`, "utf8").replace(
    "<script>",
    '<script src="faults.js"></script><script>',
  );
  return serve({
    intercept: (file, response) => {
      downloads.push(file);
      if (file !== "faults.js") return answerWith(GAME_PAGE, html)(file, response);
      return !!response.writeHead(200, { "content-type": "text/javascript" }).end(COLLECT_FAULTS);
    },
  });
}

test.skip(process.env.WEBKITDRIVER === "", "WebKit's driver is not installed");

test("a whole game against Master, a reload, a review and a backup in WebKit", async ({
  request,
}, testInfo) => {
  test.slow();
  const downloads: string[] = [];
  const { url, stop } = await serveWatchedSite(downloads);
  const port = await freePort();
  const driver = `http://127.0.0.1:${port}`;
  const command = ["-a", process.env.WEBKITDRIVER ?? "WebKitWebDriver", `--port=${port}`];
  const server = spawn(process.env.XVFB_RUN ?? "xvfb-run", command, {
    detached: true,
    stdio: "ignore",
  });
  try {
    await expect(() => request.get(`${driver}/status`)).toPass();
    const options = { binary: miniBrowser(), args: ["--automation"] };
    const browser = await new Builder()
      .usingServer(driver)
      .withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": options })
      .build();
    const find = (css: string) => browser.wait(until.elementLocated(By.css(css)), TIMEOUT_MS);
    const text = (words: string, within = "") =>
      browser.wait(
        until.elementLocated(By.xpath(`${within}//*[contains(text(), "${words}")]`)),
        TIMEOUT_MS,
      );
    const press = async (words: string, within = "") => {
      const control = await text(words, within);
      await browser.executeScript("arguments[0].scrollIntoView({ block: 'center' })", control);
      await control.click();
    };
    const picture = async (name: string) =>
      writeFileSync(testInfo.outputPath(`${name}.png`), await browser.takeScreenshot(), "base64");

    await browser.get(`${url}icon.svg`);
    await browser.executeScript(
      "localStorage.setItem('mancala:settings', arguments[0])",
      JSON.stringify(settings()),
    );
    await browser.get(`${url}#/?level=master&first=north`);
    await find(".board");
    expect(downloads.filter((file) => /^page.*wasm$/.test(file))).toHaveLength(1);

    await find(".pit.playable");
    await picture("game");
    await browser.executeScript("document.documentElement.style.zoom = 1.5");
    await picture("zoomed");
    const strays = await browser.executeScript(`
      const holes = [...document.querySelectorAll(".hole")].map((it) => it.getBoundingClientRect());
      return [...document.querySelectorAll(".seeds i")].map((it) => it.getBoundingClientRect())
        .map(({ x, y, width }) => [x + width / 2, y + width / 2])
        .filter(([x, y]) => !holes.some((it) => it.left < x && x < it.right && it.top < y && y < it.bottom)).length`);
    expect(strays).toBe(0);
    expect(await browser.findElements(By.css(".seeds i"))).toHaveLength(48);
    await browser.executeScript("document.documentElement.style.zoom = 1");

    for (;;) {
      const next = await find(".ending, .pit.playable");
      if ((await next.getTagName()) !== "button") break;
      await next.click();
    }
    await browser.navigate().refresh();
    expect(await (await find(".ending h2")).getAttribute("textContent")).toMatch(
      /^Computer wins, /,
    );
    expect(await browser.findElements(By.css(".strip li"))).toHaveLength(1);

    await press("Review the game");
    await find("[data-turning-move]");
    await picture("review");

    await (await find("[data-icon=menu]")).click();
    await press("History", "//dialog");
    await browser.executeScript(`
      URL.createObjectURL = (file) => (file.text().then((text) => (window.backup = text)), "");
      HTMLAnchorElement.prototype.click = () => {}`);
    await press("Save a backup");
    const file = testInfo.outputPath("backup.json");
    writeFileSync(
      file,
      await browser.wait(() => browser.executeScript<string>("return window.backup")),
    );
    await press("Erase the record");
    await press("Erase the record", "//dialog");
    await text("No games played yet");
    await (await find("input[type=file]")).sendKeys(file);
    await text("Added 1 game.");
    await picture("backup");
    expect(await browser.executeScript("return sessionStorage.faults")).toBe("");
    await browser.quit();
  } finally {
    if (server.pid) process.kill(-server.pid);
    stop();
  }
});
