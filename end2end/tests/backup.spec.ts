// Saving and loading backup files, and merging the records of two browsers.

import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import {
  WON,
  backupFile,
  board,
  button,
  finishedGames,
  play,
  prefillStorage,
  resultPanel,
  savedGame,
} from "../driver.ts";
import { expect, status, storedItem, test, waitForStepBack } from "./fixtures.ts";

const SAMPLES = `${import.meta.dirname}/../../tests/data`;
const games = (page: Page) =>
  page.getByRole("list", { name: "Finished games" }).getByRole("listitem");
const storedGames = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":game:")).length);

async function chooseFile(page: Page, buffer: Buffer) {
  await page.goto("./#/history");
  await page.keyboard.press("Escape");
  await page
    .getByLabel("Load a backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
}

/** Loads a backup file, and returns the page's report on it. */
async function loadBackup(page: Page, buffer: Buffer) {
  await chooseFile(page, buffer);
  await expect(status(page)).not.toContainText("Loading");
  const report = await status(page).innerText();
  await page.keyboard.press("Escape");
  await waitForStepBack(page);
  return report;
}

async function saveBackup(page: Page) {
  await page.goto("./#/history");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save a backup").click(),
  ]);
  return readFileSync(await download.path());
}

async function confirm(page: Page, action: string) {
  await button(page, action).click();
  await page.getByRole("dialog").getByRole("button", { name: action }).click();
  await waitForStepBack(page);
}

/** Wins a game, by storing one in which only the computer's last move remains. */
async function win(page: Page, id: string) {
  await page.goto("./");
  const game = JSON.stringify(savedGame(WON.slice(0, -1), [22, 22], { id }));
  await page.evaluate((game) => localStorage.setItem("mancala:current", game), game);
  await page.reload();
  await expect(resultPanel(page)).toContainText("You win");
}

async function expectTotals(page: Page, wins: number, best: number) {
  await page.goto("./");
  await expect(page.locator("[data-wins]")).toHaveText(`Wins ${wins}Best ${best}`);
}

test("a backup restores an erased record without duplicates, and bad files are reported @everyday", async ({
  page,
  context,
}) => {
  await prefillStorage(context, finishedGames(3));
  const file = await saveBackup(page);
  await confirm(page, "Erase the record");
  await expect(games(page)).toHaveCount(0);

  const notepad = Buffer.from(`\ufeff${file.toString().replaceAll("\n", "\r\n")}`, "utf16le");
  expect(await loadBackup(page, notepad)).toMatch(/^Added 3 games\.\s+Wins went from 0 to 2\./);
  expect(
    await loadBackup(page, Buffer.from(file.toString().replace('"moves":"25', '"moves":"33'))),
  ).toMatch(/Skipped 2 games already in your record\.\s+Refused game 1: move 2: pit 3 is empty\./);
  expect(await loadBackup(page, Buffer.from("<html>"))).toContain("not a Mancala backup");
  await expect(games(page)).toHaveCount(3);
  const latin1 = Buffer.from(readFileSync(`${SAMPLES}/format-1/backup.json`, "utf8"), "latin1");
  expect(await loadBackup(page, latin1)).toMatch(/Added 3 games.*letters were damaged/s);
});

test("a file that is too large is rejected, and the record is kept", async ({ page, context }) => {
  await prefillStorage(context, finishedGames(3));
  expect(await loadBackup(page, Buffer.alloc(33 << 20))).toContain("larger than 32 MB");
  await expect(games(page)).toHaveCount(3);
});

/** Pauses the page's work in batches while `condition` holds. Returns a function that resumes it. */
async function holdBatches(page: Page, condition: string) {
  await page.evaluate(`{
    const usual = setTimeout;
    window.held = [];
    window.setTimeout = (call, delay) =>
      delay === undefined && window.held && ${condition} ? window.held.push(call) : usual(call, delay);
  }`);
  return () =>
    page.evaluate(
      "{ const { held } = window; window.held = null; held.forEach((call) => call()) }",
    );
}

/** Starts loading a backup, pauses it after some games, and returns a function that resumes it. */
async function startHeldLoad(page: Page, games: number) {
  await page.goto("./#/history");
  const release = await holdBatches(page, "localStorage.length > 100");
  await chooseFile(page, backupFile(games));
  await expect.poll(() => page.evaluate("held.length")).toBeGreaterThan(0);
  return release;
}

for (const [action, best] of [
  ["Restart Wins", 400],
  ["Erase the record", 0],
] as const) {
  test(`"${action}" on a long history shows that it is working, and warns of a reload`, async ({
    page,
  }) => {
    await loadBackup(page, backupFile(600));
    const isLeavingQuestioned = () =>
      page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    const release = await holdBatches(page, "true");
    await confirm(page, action);
    await expect(button(page, action)).toHaveAttribute("aria-busy", "true");
    expect(await isLeavingQuestioned()).toBe(true);
    await release();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    expect(await isLeavingQuestioned()).toBe(false);
    await expectTotals(page, 0, best);
  });
}

test("a backup that is chosen during an erasure is loaded after it", async ({ page }) => {
  await loadBackup(page, backupFile(600));
  const release = await holdBatches(page, "true");
  await confirm(page, "Erase the record");
  await chooseFile(page, backupFile(600));
  await release();
  await expect(status(page)).toContainText("Added 600 games.");
  expect(await storedGames(page)).toBe(600);
});

test("a long backup shows its progress and its outcome, and can be saved again at once", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  const release = await startHeldLoad(page, 10_000);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await release();
  await expect(page.getByText("Added 10,000 games.")).toBeInViewport();
  await page.keyboard.press("Escape");
  expect(JSON.parse((await saveBackup(page)).toString()).games).toHaveLength(10_000);
  await expectTotals(page, 6667, 6667);
});

test("a backup that is saved while another is loading has every game", async ({ page }) => {
  const release = await startHeldLoad(page, 2000);
  await page.keyboard.press("Escape");
  const download = page.waitForEvent("download");
  await button(page, "Save a backup").click();
  await expect(button(page, "Save a backup")).toHaveAttribute("aria-busy", "true");
  await release();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).games).toHaveLength(2000);
});

for (const where of ["this tab", "another tab"]) {
  test(`erasing in ${where} stops a backup from loading, and leaves no games`, async ({
    page,
    context,
  }) => {
    const release = await startHeldLoad(page, 2000);
    await page.keyboard.press("Escape");
    const eraser = where === "this tab" ? page : await context.newPage();
    await eraser.goto("./#/history");
    await confirm(eraser, "Erase the record");
    await expect.poll(() => storedItem(page, "deleted")).not.toBeNull();
    await release();
    await expect(status(page)).toContainText("The record was erased");
    expect(await storedGames(page)).toBe(0);
    await expectTotals(page, 0, 0);
  });
}

test("two browsers that trade backups end with the same record", async ({ page, otherBrowser }) => {
  const other = await otherBrowser();
  for (const id of ["a1", "a2"]) await win(page, id);
  const early = await saveBackup(page);
  await win(other, "b1");
  expect(await loadBackup(other, early)).toMatch(
    /Wins went from 1 to 3\.\s+Best went from 1 to 3\./,
  );

  await page.goto("./#/history");
  await confirm(page, "Restart Wins");
  await win(page, "a3");
  await loadBackup(other, await saveBackup(page));
  await loadBackup(page, await saveBackup(other));
  await loadBackup(other, early);
  for (const each of [page, other]) {
    // Best is 2, because the earlier 3 came from loading a backup and not from play.
    await expectTotals(each, 2, 2);
    expect(await storedGames(each)).toBe(4);
  }
  await page.goto("./#/history");
  await expect(page.locator(".figures").last()).toContainText("Won 4");
});

test("a game that was finished in another browser is finished here", async ({
  page,
  context,
  otherBrowser,
}) => {
  await prefillStorage(context, { current: savedGame(WON.slice(0, -2), [22, 22]) });
  const other = await otherBrowser();
  await loadBackup(other, await saveBackup(page));
  await other.goto("./");
  await play(other, "4");
  await expect(resultPanel(other)).toBeVisible();
  expect(await loadBackup(page, await saveBackup(other))).toContain("finished here too");
  await expectTotals(page, 1, 1);
  await expect(board(page)).toHaveAttribute("data-moves", WON);
  expect(await storedGames(page)).toBe(1);
});

for (const isPersistent of [false, true]) {
  test(`loading a backup ${isPersistent ? "does not ask again" : "asks"} for persistent storage`, async ({
    page,
  }) => {
    await page.addInitScript(`
      window.calls = [];
      navigator.storage.persisted = async () => (calls.push("persisted"), ${String(isPersistent)});
      navigator.storage.persist = async () => (calls.push("persist"), false);`);
    await page.goto("./#/history");
    await expect(button(page, "Save a backup")).toBeVisible();
    expect(await page.evaluate("calls")).toEqual([]);
    await loadBackup(page, readFileSync(`${SAMPLES}/format-4/backup.json`));
    expect(await page.evaluate("calls")).toEqual(
      isPersistent ? ["persisted"] : ["persisted", "persist"],
    );
  });
}

const REFUSES = "() => Promise.reject(new DOMException('', 'NotAllowedError'))";
const INSTALLED = {
  Android: `matchMedia = () => ({ matches: true }); navigator.share = ${REFUSES}`,
  "an iPhone whose share sheet fails": `navigator.standalone = true; navigator.share = ${REFUSES}`,
};
for (const [device, script] of Object.entries(INSTALLED)) {
  test(`an installed app on ${device} saves a file`, async ({ page, context }) => {
    await prefillStorage(context, finishedGames(1));
    await page.addInitScript(`navigator.canShare = () => true; ${script}`);
    expect(JSON.parse((await saveBackup(page)).toString()).games).toHaveLength(1);
  });
}
