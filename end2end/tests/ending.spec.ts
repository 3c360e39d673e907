// The result of a game, and starting the next game from it.

import type { Page } from "@playwright/test";

import {
  LOST,
  WON,
  board,
  button,
  moves,
  openSheet,
  play,
  playToTheEnd,
  playablePits,
  prefillStorage,
  resultPanel,
  savedGame,
} from "../driver.ts";
import { expect, pauseClock, storedItem, test } from "./fixtures.ts";

const almostWon = (changes = {}) => ({ current: savedGame(WON.slice(0, -2), [22, 22], changes) });
const finish = (page: Page) => playToTheEnd(page, (pits) => pits.first().click());

test("a win counts, earns a crown, and leads to another game @everyday", async ({
  page,
  context,
}) => {
  await prefillStorage(context, almostWon());
  await page.goto("./");
  await finish(page);
  await expect(resultPanel(page)).toContainText(
    "You win, 25–23New crown: Classic, moving firstNew Best: 1",
  );
  await expect(resultPanel(page).locator(".primary")).toHaveCount(1);
  await expect(page.locator(".confetti")).toHaveCount(1);
  await page.reload();
  await expect(resultPanel(page)).toBeVisible();
  await expect(page.locator(".confetti")).toHaveCount(0);
  await expect(page.locator(".figures")).toHaveText("Wins 1Best 1");
  await button(page, "Play again").click();
  await openSheet(page);
  await expect(button(page, /^Classic/)).toHaveAccessibleName(
    /moving first: earned.*second: not yet/,
  );
  await expect(button(page, /^Master/).getByRole("img")).toHaveCount(1);
  await expect(button(page, /^Classic/)).toHaveAttribute("aria-current", "true");
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: /^Wins 1/ }).click();
  await expect(page.locator(".form")).toContainText("%");
  await button(page, "Restart Wins").click();
  await page.getByRole("dialog").getByRole("button", { name: "Restart Wins" }).click();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.locator('[data-wins="0"][data-best="1"]')).toHaveText("Wins 0Best 1");
});

for (const [changes, reason] of [
  [{ hint: true }, "To earn a crown, win with no hint."],
  [{ practice_from: 4 }, "This was practice, so it does not count in Wins."],
] as const) {
  test(`a win that earns no crown says why: ${reason}`, async ({ page, context }) => {
    await prefillStorage(context, almostWon(changes));
    await page.goto("./");
    await finish(page);
    await expect(resultPanel(page)).toContainText(reason);
  });
}

test("a second Enter does not skip the result", async ({ page, context }) => {
  const start = "<6,25,20,0,0,0,0,0,1,0,0,0,0,1,1>";
  await prefillStorage(context, { current: savedGame("", [25, 20], { start, board: "random" }) });
  await pauseClock(page);
  await page.goto("./");
  await playablePits(page).focus();
  await page.keyboard.press("Enter");
  await page.clock.runFor(150);
  await page.keyboard.press("Enter");
  await page.clock.resume();
  await expect(resultPanel(page).locator(".primary")).toBeFocused();
  await expect(board(page)).toHaveAttribute("data-moves", "6");
  await page.keyboard.press("Escape");
  await expect(resultPanel(page).locator(".primary")).toBeFocused();
});

test("after a loss Play again has the focus, and N moves it to the new board", async ({
  page,
  context,
}) => {
  await prefillStorage(context, { current: savedGame(LOST, [22, 26], { ended: 1 }) });
  await page.goto("./");
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.press("n");
  await expect(page.locator(".pit.playable").first()).toBeFocused();
});

test("a decided game can be skipped to its end, and is recorded with all of its moves @everyday", async ({
  page,
  context,
}) => {
  await prefillStorage(context, {
    current: savedGame("", [24, 4], { start: "<6,24,4,2,2,2,2,1,1,2,2,2,2,1,1>", board: "random" }),
  });
  await page.goto("./");
  await expect(button(page, "Skip to the end")).toHaveCount(0);
  await play(page, "6");
  await button(page, "Skip to the end").click();
  await expect(resultPanel(page)).toContainText("You win");
  expect(await storedItem(page, "game:abc")).toContain(`"moves":"${await moves(page)}"`);
});
