import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import {
  WON,
  board,
  button,
  canMove,
  ending,
  moves,
  play,
  playToTheEnd,
  record,
  savedGame,
  store,
} from "../driver.ts";
import { expect, status, stored, strip, test } from "./fixtures.ts";

const SAMPLES = `${import.meta.dirname}/../../tests/data/format-1`;
const games = (page: Page) =>
  page.getByRole("list", { name: "Finished games" }).getByRole("listitem");
const load = (page: Page, buffer: Buffer) =>
  page
    .getByLabel("Load a backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });

test("two tabs follow one game, and record it once", async ({ page, context }) => {
  await page.goto("./");
  const tabs = [page, await context.newPage()];
  await tabs[1].goto("./");
  for (let turn = 0; await canMove(tabs[turn % 2]); turn++) {
    const [mover, follower] = turn % 2 ? [tabs[1], tabs[0]] : tabs;
    await mover.locator(".pit.playable").last().click();
    await canMove(mover);
    await expect(board(follower)).toHaveAttribute("data-moves", await moves(mover));
  }
  for (const tab of tabs) await expect(strip(tab)).toHaveCount(1);
});

const REFUSALS = {
  denied:
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
  full: "for (let size = 1 << 22, n = 0; size; ) try { localStorage.setItem(`ballast${n++}`, 'x'.repeat(size)) } catch { size >>= 1 }",
};
for (const [kind, script] of Object.entries(REFUSALS)) {
  test(`with storage ${kind} the game plays on, and says so once`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(script);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await button(page, "Dismiss").click();
    await playToTheEnd(page);
    await page.getByRole("link", { name: "History" }).click();
    await expect(games(page)).toHaveCount(1);
    await expect(page.getByText("cannot save")).toHaveCount(0);
  });
}

test("damaged and newer data is reported and left in place, and the rest loads", async ({
  page,
  context,
}) => {
  const left = { current: "{oops", "game:ff": '{"version":2}' };
  await store(context, { ...record(2), ...left });
  await page.goto("./");
  await expect(page.getByRole("alert")).toHaveText([/newer version/, /damaged/]);
  await expect(strip(page)).toHaveCount(2);
  await play(page, "3");
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-moves", "3");
  for (const [name, text] of Object.entries(left)) expect(await stored(page, name)).toBe(text);
});

test("what format 1 stored opens in the page", async ({ page, context }) => {
  const items: Record<string, string> = JSON.parse(readFileSync(`${SAMPLES}/storage.json`, "utf8"));
  await store(
    context,
    Object.fromEntries(
      Object.entries(items).map(([key, text]) => [key.replace("mancala:", ""), text]),
    ),
  );
  await page.goto("./#/history");
  await expect(games(page)).toHaveCount(3);
  await expect(page.getByText("Games by link, under way")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the history filters, totals, replays and deletes", async ({ page, context }) => {
  await store(context, record(40));
  await page.goto("./#/history");
  await expect(page.locator(".figures")).toContainText(
    "Wins 27Draws 0Losses 13Win rate 68%Streak 1Longest streak 2",
  );
  await button(page, "Show more").click();
  await expect(games(page)).toHaveCount(40);
  await page.getByLabel("Opponent").selectOption("Strong");
  await page.getByLabel("Result").selectOption("Wins");
  await expect(games(page)).toHaveCount(6);
  await button(page, "Delete this game").first().click();
  await button(page, "Delete the game").click();
  await expect(games(page)).toHaveCount(5);

  await games(page).first().getByRole("link").first().click();
  await button(page, "Next move").click();
  await page.keyboard.press("ArrowRight");
  await expect(board(page)).toHaveAttribute("data-moves", "25");
  await page.getByRole("button", { name: /move 48$/ }).click();
  await expect(status(page)).toContainText("You win 25–23.");
  await button(page, "Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(
    new RegExp(`#/replay\\?moves=${WON}`),
  );
});

test("a backup brings back an erased record, and never doubles it", async ({ page, context }) => {
  await store(context, record(3));
  await page.goto("./#/history");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save a backup").click(),
  ]);
  const file = readFileSync(await download.path());
  await button(page, "Erase the record").click();
  await page.getByRole("dialog").getByRole("button", { name: "Erase the record" }).click();
  await expect(games(page)).toHaveCount(0);

  await load(page, Buffer.from(`\ufeff${file.toString().replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(status(page)).toHaveText("Added 3 games.");
  await load(page, Buffer.from(file.toString().replace('"moves":"25', '"moves":"33')));
  await expect(status(page)).toContainText(
    "Skipped 2 games already in your record. Refused game 1: move 2: pit 3 is empty.",
  );
  await load(page, Buffer.from("<html>"));
  await expect(status(page)).toContainText("not a Mancala backup");
  await load(page, Buffer.alloc(33 << 20));
  await expect(status(page)).toContainText("larger than 32 MB");
  await expect(games(page)).toHaveCount(3);
});

test("deleting the finished game on the board does not record it again", async ({
  page,
  context,
}) => {
  const won = savedGame(WON, [25, 23], { ended: 1 });
  await store(context, { current: won, "game:abc": won });
  await page.goto("./#/history");
  await button(page, "Delete this game").click();
  await button(page, "Delete the game").click();
  await page.goto("./");
  await expect(ending(page)).toBeVisible();
  await expect(strip(page)).toHaveCount(0);
});
