import type { Page } from "@playwright/test";

import { WON, board, button, ending, moves, play, playable, settings, store } from "../driver.ts";
import { choose, expect, status, strip, test, watch } from "./fixtures.ts";

async function startAgainst(page: Page, opponent: string, names: Record<string, string>) {
  await button(page, "Friends and house rules").click();
  await choose(page, opponent);
  for (const [label, name] of Object.entries(names)) await page.getByLabel(label).fill(name);
  await button(page, "Start game").click();
}

test("two people on one device: names stay text, and the game is history but no win", async ({
  page,
}) => {
  await page.goto("./");
  await startAgainst(page, "Friend here", { "South's name": "<b>x</b>" });
  await expect(status(page)).toHaveText("<b>x</b>'s move.");
  await play(page, "16");
  await button(page, "Undo").click();
  await expect(status(page)).toContainText("North's move.");
  await page.keyboard.press("u");
  await play(page, WON);
  await expect(ending(page)).toContainText("<b>x</b> wins");
  await expect(strip(page)).toHaveCount(0);
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByText("Win 25–23 · <b>x</b> and North")).toBeVisible();
});

test("a whole game by link, which leaves each player's own game alone", async ({
  page,
  browser,
  baseURL,
}) => {
  const elsewhere = await browser.newContext({ baseURL, serviceWorkers: "block" });
  const faults = watch(elsewhere);
  await store(elsewhere, { settings: settings() });
  const players = [page, await elsewhere.newPage()];
  for (const player of players) {
    await player.goto("./");
    await play(player, "3");
  }
  await startAgainst(page, "Friend by link", { "Your name": "Host" });
  await expect(board(page)).toHaveAttribute("data-moves", "");

  for (let turn = 0; (await moves(players[turn % 2])) !== WON; turn++) {
    const [mover, friend] = turn % 2 ? [players[1], players[0]] : players;
    const link = mover.getByLabel("Link", { exact: true });
    do {
      await play(mover, WON[(await moves(mover)).length]);
      await expect(link.or(playable(mover).first())).toBeVisible();
    } while (!(await link.isVisible()));
    await friend.goto(await link.inputValue());
    await expect(board(friend)).toHaveAttribute("data-moves", await moves(mover));
    if (turn === 0) {
      await expect(status(friend)).toHaveText("Host played pit 2. Your move.");
      await expect(playable(friend).first()).toHaveClass(/near/);
    }
  }
  await expect(ending(players[0])).toContainText("You win25–23");
  await expect(ending(players[1])).toContainText("Host wins25–23");
  for (const player of players) {
    await player.getByRole("link", { name: "History" }).click();
    await expect(player.getByRole("heading", { name: "1 game" })).toBeVisible();
    await player.getByRole("link", { name: "Play", exact: true }).click();
    await expect(board(player)).toHaveAttribute("data-moves", "3");
  }
  expect(faults).toEqual([]);
});

test("a turn's link can be copied, and is still there after a reload", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await startAgainst(page, "Friend by link", {});
  await expect(page).toHaveTitle(/Game by link/);
  await play(page, "36");
  await page.reload();
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /#\/turn\?moves=36&.*you=north/,
  );
});
