// What a player finds on coming back: a fresh board, suggestions, and the offer to install.

import type { Page } from "@playwright/test";

import {
  INVITATION,
  LOST,
  START,
  backupFile,
  board,
  button,
  moves,
  play,
  prefillStorage,
  resultPanel,
  savedGame,
  solvedDailies,
  waitForTurn,
} from "../driver.ts";
import { atEachSize, expect, installClock, recentGames, test } from "./fixtures.ts";
import { solvePuzzle } from "./puzzle-fixtures.ts";

/** 1 March 2027. */
const MONDAY = 20_878;
const NOON = "2027-03-01T12:00:00";
const REVIEW_TIMEOUT = { timeout: 90_000 };
const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";

const suggestion = (page: Page, kind: string) => page.locator(`[data-today="${kind}"]`);
const dot = (page: Page) => page.getByTitle("Today's puzzle is waiting");
const offer = (page: Page) => page.getByRole("complementary", { name: "Install the app" });
const daysBefore = (count: number) =>
  solvedDailies(Array.from({ length: count }, (_, index) => MONDAY - count + index));

/** Waits for the chunk with the suggestions, by opening a dialog that needs it. */
async function waitForSuggestions(page: Page) {
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "History" }).waitFor();
  await page.keyboard.press("Escape");
}

/** Does what Chromium does once a site can be installed. */
const announceInstallPrompt = (page: Page) =>
  page.evaluate(() => {
    const prompt = async () => void (document.body.dataset.prompted = "yes");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });

test("a first visit has no suggestion, no dot and no offer to install", async ({ page }) => {
  await page.goto("./");
  await announceInstallPrompt(page);
  await waitForSuggestions(page);
  await expect(page.locator("[data-today]").or(dot(page)).or(offer(page))).toHaveCount(0);
});

test("the next day opens on a fresh board with suggestions, which go during play @everyday", async ({
  page,
  context,
}) => {
  const lost = savedGame(LOST, [22, 26], { ended: Date.parse("2027-02-28T12:00:00") });
  await prefillStorage(context, { current: lost, "game:abc": lost, puzzles: daysBefore(2) });
  await installClock(page, NOON);
  await page.goto("./");
  await expect(board(page)).toHaveAttribute("data-position", START);
  await expect(recentGames(page)).toHaveCount(1);
  await expect(suggestion(page, "puzzle")).toHaveAccessibleName("Streak: 2 days Today's puzzle");
  await expect(suggestion(page, "practice")).toHaveText(/^\d+ to practise$/, REVIEW_TIMEOUT);
  await expect(dot(page)).toBeVisible();

  const before = await board(page).boundingBox();
  await play(page, "3");
  await expect(page.locator("[data-today]")).toHaveCount(0);
  expect(await board(page).boundingBox()).toEqual(before);

  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(page.locator(".course a").first()).toContainText("Your own mistakes");
  await dot(page).click();
  await solvePuzzle(page);
  await expect(dot(page)).toHaveCount(0);
});

test("a game under way is still there the next day, and a result until the player returns", async ({
  page,
  context,
}) => {
  await prefillStorage(context, { current: savedGame("3", [1, 0]) });
  await installClock(page, NOON);
  await page.goto("./");
  expect(await moves(page)).toBe("3");
  while (await waitForTurn(page)) await page.locator(".pit.playable").last().click();
  await expect(resultPanel(page).locator('[data-today="puzzle"]')).toBeVisible();
  await page.clock.fastForward("24:00:00");
  await expect(resultPanel(page)).toBeVisible();
  await page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
  await expect(board(page)).toHaveAttribute("data-position", START);
});

test("someone who has only solved puzzles is not asked whether they are new", async ({
  page,
  context,
}) => {
  await prefillStorage(context, { puzzles: daysBefore(1) });
  await page.goto("./");
  await expect(suggestion(page, "puzzle")).toBeVisible();
  await expect(page.getByRole("link", { name: /New to Mancala/ })).toHaveCount(0);
});

test("once today's puzzle is solved, a course that was begun takes its place", async ({
  page,
  context,
}) => {
  await prefillStorage(context, { puzzles: { ...solvedDailies([MONDAY]), course: ["count"] } });
  await installClock(page, NOON);
  await page.goto("./");
  await expect(page.locator("[data-today]")).toHaveText(["Next step: Take the pile"]);
  await suggestion(page, "course").click();
  await expect(page).toHaveURL(/#\/learn\?idea=take$/);
});

test("the suggestions cover neither the board, the status nor the tools", async ({
  page,
  context,
}) => {
  await prefillStorage(context, { "game:abc": savedGame(LOST, [22, 26], { ended: 1 }) });
  await page.goto("./#/?sowing=avalanche");
  await expect(suggestion(page, "practice")).toBeVisible(REVIEW_TIMEOUT);
  const sizes = [
    [320, 568],
    [375, 553],
    [375, 667],
    [667, 375],
    [768, 1024],
    [1280, 640],
    [1280, 800],
  ];
  const covered = await atEachSize(page, sizes, () =>
    page.evaluate(() => {
      const pills = [...document.querySelectorAll("[data-today]")].map((it) =>
        it.getBoundingClientRect(),
      );
      const others = document.querySelectorAll(
        ".board, .status strong, .actions, .foot button, .own .portrait",
      );
      const isCovered = (other: Element) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        return pills.some(
          (it) => it.left < right && left < it.right && it.top < bottom && top < it.bottom,
        );
      };
      const isOffScreen = pills.some((it) => it.bottom > innerHeight || it.right > innerWidth);
      return [...others]
        .filter(isCovered)
        .map((it) => it.className)
        .concat(isOffScreen ? "edge" : []);
    }),
  );
  expect(covered).toEqual(sizes.map(() => []));
});

test("on a desktop, a friend's game is suggested below a challenge's greeting", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`./${INVITATION}`);
  await button(page, "Let's play").click();
  await page.goto("./#/challenge?level=beginner&id=317fc44a20a5&moves=6215364565646654465");
  const edge = (it: Element, side: "top" | "bottom") => it.getBoundingClientRect()[side];
  const friendTop = await suggestion(page, "friend").evaluate(edge, "top");
  const greetingBottom = await page.getByText("Can you get more?").evaluate(edge, "bottom");
  expect(friendTop).toBeGreaterThanOrEqual(greetingBottom);
});

test("after three days the browser's install prompt is offered, once", async ({
  page,
  context,
}) => {
  await prefillStorage(context, { puzzles: daysBefore(3) });
  await page.goto("./");
  await waitForSuggestions(page);
  await expect(offer(page)).toHaveCount(0);
  await announceInstallPrompt(page);
  await button(page, "Install").click();
  await expect(page.locator("body")).toHaveAttribute("data-prompted", "yes");
  await expect(offer(page)).toHaveCount(0);

  await page.reload();
  await announceInstallPrompt(page);
  await button(page, "Menu").click();
  await expect(button(page, "Install the app")).toBeVisible();
  await expect(page.locator(".notice.install")).toHaveCount(0);
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: IPHONE, viewport: { width: 375, height: 667 } });

  test("the offer leads to the steps, which begin with a backup", async ({ page, context }) => {
    await prefillStorage(context, { puzzles: daysBefore(3) });
    await page.goto("./");
    await page.getByRole("link", { name: "Show me how" }).click();
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
    const download = page.waitForEvent("download");
    await button(page, "Save a backup").click();
    expect((await download).suggestedFilename()).toBe("mancala-backup.json");
  });

  test("the newly installed app offers to load the record", async ({ page }) => {
    await page.addInitScript(() => {
      const matchMedia = window.matchMedia.bind(window);
      window.matchMedia = (query) => matchMedia(query.includes("standalone") ? "all" : query);
    });
    await page.goto("./");
    await page.getByRole("link", { name: "Show me how" }).click();
    const file = { name: "backup.json", mimeType: "application/json", buffer: backupFile(2) };
    await page.getByLabel("Load a backup").setInputFiles(file);
    await expect(page.getByRole("dialog")).toContainText("2 games");
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Play a game" }).click();
    await expect(recentGames(page)).toHaveCount(2);
  });
});
