import type { Page } from "@playwright/test";

import { board, moves, play, serve } from "../driver.ts";
import { LIVE_DIST, NO_LIMITS, Relay } from "../relay.ts";
import { test as base, expect, otherBrowser, watch } from "./fixtures.ts";

/** `page` is on the play page of a site with a relay, and `guest` is in another browser. */
export const test = base.extend<{ relay: Relay; guest: Page }>({
  relay: [
    async ({ page }, use) => {
      base.skip(process.env.NTFY === "", "ntfy is not installed");
      const relay = new Relay();
      const site = await serve(() => LIVE_DIST);
      await relay.start(...NO_LIMITS);
      await page.goto(site.url);
      await use(relay);
      await relay.kill();
      site.stop();
    },
    { auto: true },
  ],
  guest: async ({ browser }, use) => {
    const guest = await otherBrowser(browser);
    const faults = watch(guest.context());
    await use(guest);
    await guest.context().close();
    expect(faults).toEqual([]);
  },
});

export const shows = (page: Page, pits: string) =>
  expect(board(page)).toHaveAttribute("data-moves", pits, { timeout: 60_000 });

/** Plays a turn, and waits until the other board has it. */
export async function turn(mover: Page, pits: string, other: Page): Promise<void> {
  const expected = (await moves(mover)) + pits;
  await play(mover, pits);
  await shows(other, expected);
}
