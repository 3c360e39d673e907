// A game, a failed download and offline use in WebKit.

import { readFileSync, writeFileSync } from "node:fs";

import { expect, test } from "@playwright/test";
import { By } from "selenium-webdriver";

import { DIST, FAILED_CHUNK, serve, withoutChunks } from "../server.ts";
import { inWebKit, watchedPage } from "./webkit.ts";

test.skip(process.env.WEBKITDRIVER === "", "WebKit's driver is not installed");

test("a whole game against Master, a reload, a review and a backup in WebKit", async () => {
  test.slow();
  const downloads: string[] = [];
  const servePage = watchedPage(readFileSync(`${DIST}/index.html`, "utf8"));
  const { url, stop } = await serve({
    intercept: (file, response) => {
      downloads.push(file);
      return servePage(file, response);
    },
  });
  await inWebKit(url, async ({ browser, find, text, press }) => {
    const picture = async (name: string) =>
      writeFileSync(
        test.info().outputPath(`${name}.png`),
        await browser.takeScreenshot(),
        "base64",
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
    expect(await (await find(".ending h2")).getAttribute("textContent")).toMatch(/^Master wins$/);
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
    const file = test.info().outputPath("backup.json");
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
  }).finally(stop);
});

test("a chunk that failed can be tried again in WebKit, and the app then works offline", async () => {
  test.slow();
  const servePage = watchedPage(readFileSync(`${DIST}/index.html`, "utf8"));
  const { intercept, restore } = withoutChunks();
  const { url, stop } = await serve({
    intercept: (file, response) => intercept(file, response) || servePage(file, response),
  });
  await inWebKit(
    url,
    async ({ browser, find, text, press }) => {
      await browser.get(url);
      await (await find('[data-idle] .playable[data-number="3"]')).click();
      await (await find('a[href="#/puzzles"]')).click();
      await text("This part of Mancala did not load");
      restore();
      await press("Try again", "//main");
      await find(".packs");

      await browser.wait(() =>
        browser.executeScript("return !!navigator.serviceWorker.controller"),
      );
      stop();
      await browser.get(`${url}?offline`);
      await find('[data-moves="3"]');
      await (await find("[data-icon=hint]")).click();
      await find('.suggested[data-number="6"]');
    },
    FAILED_CHUNK,
  ).finally(stop);
});
