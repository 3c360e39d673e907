// A game, a failed download and offline use in Firefox.

import { expect, test } from "@playwright/test";

import { FAILED_CHUNK, serve, withoutChunks } from "../server.ts";
import { inFirefox } from "./firefox.ts";

test.skip(process.env.FIREFOX === "", "Firefox is not installed");

test("a whole game against Master in Firefox", async () => {
  test.slow();
  const { url, stop } = await serve();
  await inFirefox(url, async (page) => {
    await page.goto(`${url}#/?level=master&first=north`);
    const next = () => page.waitForSelector('.ending, .pit[aria-disabled="false"]');
    for (let found = await next(); !(await page.$(".ending")); found = await next())
      await found?.click();
    expect(await page.$eval(".ending h2", (heading) => heading.textContent)).toMatch(
      /^Master wins$/,
    );
    expect(await page.$$(".strip li")).toHaveLength(1);
  }).finally(stop);
});

test("a chunk that failed can be tried again in Firefox, and the app then works offline", async () => {
  test.slow();
  const { intercept, restore } = withoutChunks();
  const { url, stop } = await serve({ intercept });
  await inFirefox(
    url,
    async (page) => {
      await page.goto(url);
      await page.locator('[data-idle] .playable[data-number="3"]').click();
      await page.locator('a[href="#/puzzles"]').click();
      const tryAgain = await page.waitForSelector(".not-downloaded button");
      restore();
      await tryAgain?.click();
      await page.waitForSelector(".packs");

      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
      stop();
      await page.goto(`${url}?offline`);
      await page.waitForSelector('[data-moves="3"]');
      await page.locator("[data-icon=hint]").click();
      await page.waitForSelector('.suggested[data-number="6"]');
    },
    FAILED_CHUNK,
  ).finally(stop);
});
