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

const SAMPLES = `${import.meta.dirname}/../../tests/data`;
const games = (page: Page) =>
  page.getByRole("list", { name: "Finished games" }).getByRole("listitem");

async function load(page: Page, buffer: Buffer) {
  await page.keyboard.press("Escape");
  await page
    .getByLabel("Load a backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
}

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
    await page.goto("./#/puzzles");
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await button(page, "Dismiss").click();
    await page.getByRole("link", { name: "Play", exact: true }).click();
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
  const left = { current: "{oops", "game:ff": '{"version":9}' };
  await store(context, { ...record(2), ...left });
  await page.goto("./");
  await expect(page.getByRole("alert")).toHaveText([/newer version/, /damaged/]);
  await page.goto("./#/history");
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText([/newer version/, /damaged/]);
  await page.goto("./");
  await expect(strip(page)).toHaveCount(2);
  await play(page, "3");
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-moves", "3");
  for (const [name, text] of Object.entries(left)) expect(await stored(page, name)).toBe(text);
});

test("what format 1 stored opens in the page", async ({ page, context }) => {
  const items: Record<string, string> = JSON.parse(
    readFileSync(`${SAMPLES}/format-1/storage.json`, "utf8"),
  );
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
  await expect(page.locator(".figures")).toContainText("Wins 6Draws 0Losses 4");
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
  await page.goBack();
  await expect(games(page)).toHaveCount(5);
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
  await load(page, Buffer.from(readFileSync(`${SAMPLES}/format-1/backup.json`, "utf8"), "latin1"));
  await expect(status(page)).toContainText(/Added 3 games.*letters were damaged/);
});

test("a long backup shows its progress, and its outcome in view", async ({ page }) => {
  const file = {
    kind: "mancala-backup",
    version: 1,
    best: 5,
    puzzles: [],
    games: Object.values(record(5000)),
  };
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("./#/history");
  await load(page, Buffer.from(JSON.stringify(file)));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByText("Added 5000 games.")).toBeInViewport();
  await page.goto("./");
  await expect(page.locator(".figures")).toHaveText("Wins 5Best 5");
});

test("a page that is shown again catches up with what it did not hear of", async ({ page }) => {
  await page.goto("./");
  await canMove(page);
  await page.evaluate(
    (saved) => {
      localStorage.setItem("mancala:current", saved);
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    },
    JSON.stringify(savedGame("3", [1, 0])),
  );
  await expect(board(page)).toHaveAttribute("data-moves", "3");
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
