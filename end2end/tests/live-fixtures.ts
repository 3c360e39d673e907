// The fixtures and steps of the tests of live games.

import type { Page } from "@playwright/test";

import { board, button, moves, play } from "../driver.ts";
import { NO_LIMITS, Relay } from "../relay.ts";
import { expect, test as base } from "./fixtures.ts";

/** Each test has its own relay. `page` starts on a site that uses it. `guest` is another browser. */
export const test = base.extend<{ relay: Relay; guest: Page }>({
  relay: [
    async ({ page }, use) => {
      base.skip(process.env.NTFY === "", "ntfy is not installed");
      const relay = await Relay.onFreePort();
      const site = await relay.serveSite();
      try {
        await relay.start(...NO_LIMITS);
        await page.goto(site.url);
        await use(relay);
      } finally {
        await relay.kill();
        site.stop();
      }
    },
    { auto: true },
  ],
  guest: async ({ otherBrowser }, use) => use(await otherBrowser()),
});

export const expectMoves = (page: Page, pits: string) =>
  expect(board(page)).toHaveAttribute("data-moves", pits, { timeout: 60_000 });

/** Plays a turn, and waits until the other player's board shows it. */
export async function playTurn(mover: Page, pits: string, other: Page): Promise<void> {
  const expected = (await moves(mover)) + pits;
  await play(mover, pits);
  await expectMoves(other, expected);
}

export async function resign(page: Page): Promise<void> {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

export const turnLink = (page: Page) => page.getByRole("textbox", { name: "Link", exact: true });
export const playPage = (page: Page) =>
  page.getByRole("link", { name: "Play", exact: true }).click();
export const finishedGames = (page: Page) =>
  page.getByRole("list", { name: "Finished games" }).getByRole("listitem");
/** The link above the play page's board. A toast with the same words may be there too. */
export const friendGame = (page: Page, name: string) =>
  page.getByRole("main").getByRole("link", { name });
