// Live games between a host in Chromium and a guest in each of the other browser engines.

import type { Page } from "@playwright/test";

import { WON, WON_TURNS, play, resultPanel } from "../driver.ts";
import { expectSeen, gamePageFor, invite } from "../relay.ts";
import { expect } from "./fixtures.ts";
import { inFirefox } from "./firefox.ts";
import { expectMoves, test } from "./live-fixtures.ts";
import { inWebKit, watchedPage } from "./webkit.ts";

const playablePit = (number: string) => `.pit[aria-disabled="false"][data-number="${number}"]`;

/** Plays a whole game, in which the guest reloads their page once. */
async function playWholeGame(
  host: Page,
  guest: { press: (css: string) => Promise<void>; reload: () => Promise<unknown> },
) {
  await expect(host.getByText("has joined.").first()).toBeVisible();
  for (const [index, turn] of WON_TURNS.entries()) {
    if (index === 5) await guest.reload();
    if (index % 2 === 0) await play(host, turn);
    else for (const number of turn) await guest.press(playablePit(number));
  }
  await expectMoves(host, WON);
  await expect(resultPanel(host)).toContainText("You win");
  await expectSeen(host);
}

test("a live game with a guest in Firefox", async ({ page }) => {
  test.skip(process.env.FIREFOX === "", "Firefox is not installed");
  test.slow();
  const site = page.url().split("#")[0];
  const link = await invite(page);
  await inFirefox(site, async (guest) => {
    const press = async (css: string) => (await guest.waitForSelector(css))?.click();
    await guest.goto(link);
    await press("dialog .primary");
    await playWholeGame(page, { press, reload: () => guest.reload() });
    await guest.waitForSelector("::-p-text(Ana wins)");
  });
});

test("a live game with a guest in WebKit", async ({ page, relay, startSite }) => {
  test.skip(process.env.WEBKITDRIVER === "", "WebKit's driver is not installed");
  test.slow();
  const { url } = await startSite({ intercept: watchedPage(gamePageFor(relay.url)) });
  await page.goto(url);
  const link = await invite(page);
  await inWebKit(url, async (guest) => {
    await guest.browser.get(link);
    await guest.press("Let's play");
    await playWholeGame(page, {
      press: async (css) => (await guest.find(css)).click(),
      reload: () => guest.browser.navigate().refresh(),
    });
    await guest.text("Ana wins");
  });
});
