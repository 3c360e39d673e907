// Puzzle packs, puzzle links, and the daily puzzle with its streak.

import type { Page } from "@playwright/test";

import {
  board,
  button,
  pit,
  play,
  playablePits,
  prefillStorage,
  solvedDailies,
} from "../driver.ts";
import {
  arrows,
  expect,
  ideaLink,
  installClock,
  pauseClock,
  storedItem,
  test,
  verdict,
} from "./fixtures.ts";
import { PUZZLES, currentSolution, solvePuzzle as solve } from "./puzzle-fixtures.ts";

async function playWrongly(page: Page) {
  const solution = await currentSolution(page);
  await playablePits(page)
    .and(page.locator(`:not([data-number="${solution[0]}"])`))
    .first()
    .click();
  await expect(verdict(page)).toContainText(/does not win.+Show scores/);
}

test("a puzzle explains a wrong move, accepts the solution, and stays solved @everyday", async ({
  page,
}) => {
  await page.goto("./#/puzzles?theme=chain");
  const position = await board(page).getAttribute("data-position");
  await playWrongly(page);
  await expect(arrows(page, "bad")).not.toHaveCount(0);
  await button(page, "Try again").click();
  await solve(page);
  await expect(ideaLink(page)).toHaveText(/Count to the store|Nearest first/);
  await expect(arrows(page)).not.toHaveCount(0);
  expect(await storedItem(page, "puzzles")).toContain(position);
  await page.reload();
  await expect(page.locator(".standing")).toHaveText("Solved");

  await page.getByRole("link", { name: "Next puzzle" }).click();
  await expect(board(page)).not.toHaveAttribute("data-position", position ?? "");
  await button(page, "Show the solution").click();
  await expect(verdict(page)).toContainText("That is the solution.");
  await button(page, "Solve it again").click();
  await solve(page);
  await expect(page.getByText("2 of 80 solved")).toBeVisible();
});

test("a puzzle link with any position is checked against the engine's best move", async ({
  page,
}) => {
  const position = "<6,13,9,4,0,0,1,1,6,0,5,4,1,1,3>";
  expect(PUZZLES.map(([start]) => start)).not.toContain(position);
  await page.goto(`./#/puzzles?position=${position.slice(1, -1)}`);
  const headline = page.locator(".verdict .grade");
  await expect(headline).toHaveText("Find the best move.");
  await pit(page, 1).click();
  await button(page, "Try again").click();
  await expect(board(page)).toHaveAttribute("data-position", position);
  await button(page, "Show the answer").click();
  await expect(headline).toHaveText("The best move is pit 6.");
  await pit(page, 6).click();
  await expect(headline).toHaveText("Yes: pit 6 is the best move.");
  await button(page, "Solve it again").click();
  await expect(headline).toHaveText("Find the best move.");
  await page.getByRole("link", { name: /Analyse/ }).click();
  await expect(pit(page, 6)).toHaveAttribute("data-margin", "6");
});

test("puzzles do not load the engine", async ({ page }) => {
  await installClock(page, "2027-03-01T12:00:00");
  await page.goto("./#/puzzles");
  await solve(page);
  expect(page.workers()).toHaveLength(0);
});

test("the daily puzzle counts tries and days, is shared without spoilers, and changes at midnight @everyday", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await installClock(page, "2027-03-01T23:30:00");
  await page.goto("./#/puzzles");
  await expect(page.getByRole("heading", { name: "Today's puzzle · Mar 1, 2027" })).toBeVisible();
  const monday = await board(page).getAttribute("data-position");
  await solve(page);

  await page.clock.fastForward("08:00:00");
  await expect(page.getByRole("heading", { name: "Mar 2, 2027" })).toBeVisible();
  await expect(board(page)).not.toHaveAttribute("data-position", monday ?? "");
  await playWrongly(page);
  await button(page, "Try again").click();
  await solve(page);
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Mancala puzzle, Mar 2, 2027: solved in 2 tries\. 2 days in a row\. http\S*#\/puzzles\?day=20879$/,
  );
});

test("a daily puzzle that is begun before midnight stays, and counts for its day", async ({
  page,
}) => {
  await installClock(page, "2027-03-01T23:30:00");
  await page.goto("./#/puzzles");
  await playWrongly(page);
  await page.clock.fastForward("31:00");
  await expect(page.getByRole("heading", { name: "Puzzle of Mar 1, 2027" })).toBeVisible();
  await page.reload();
  await solve(page);
  await expect(page.locator(".standing")).toHaveText("Solved in 2 tries · Streak: 1 day");
  await page.getByRole("link", { name: "Today's puzzle" }).click();
  await expect(page.getByRole("heading", { name: "Today's puzzle · Mar 2, 2027" })).toBeVisible();
  await solve(page);
  await expect(page.locator(".standing")).toContainText("Streak: 2 days");

  await page.reload();
  await expect(verdict(page)).toContainText(/Solved!.+/);
  await expect(page.getByRole("link", { name: "Next puzzle" })).toBeVisible();
});

test("a daily puzzle whose solution was shown, or whose day is past, extends no streak", async ({
  page,
}) => {
  await installClock(page, "2027-03-02T12:00:00");
  await page.goto("./#/puzzles?day=20878");
  await expect(page.getByRole("heading", { name: "Puzzle of Mar 1, 2027" })).toBeVisible();
  await solve(page);
  await page.getByRole("link", { name: "Today's puzzle" }).click();
  await button(page, "Show the solution").click();
  await button(page, "Solve it again").click();
  await solve(page);
  await expect(page.locator(".standing")).toHaveText("Solved with help");
});

test("a daily puzzle that is opened at 23:59, and reloaded untouched at 00:01, extends the streak", async ({
  page,
  context,
}) => {
  await prefillStorage(context, { puzzles: solvedDailies([20_877]) });
  await pauseClock(page, new Date("2027-03-01T23:59:00"));
  await page.goto("./#/puzzles");
  await expect(page.getByRole("heading", { name: "Mar 1, 2027" })).toBeVisible();
  await page.clock.setSystemTime("2027-03-02T00:01:00");
  await page.reload();
  await page.clock.resume();
  await solve(page);
  await expect(page.locator(".standing")).toContainText("Streak: 2 days");
});

test("a puzzle of several turns is explained on the board that the sentence is about", async ({
  page,
}) => {
  const start = "<6,19,17,4,1,0,0,3,0,0,0,2,0,1,1>";
  await page.goto(`./#/puzzles?position=${start.slice(1, -1)}`);
  await play(page, "23");
  await expect(verdict(page)).toContainText(/Solved!.*Pit 2/);
  await expect(board(page)).toHaveAttribute("data-position", start);
  await expect(arrows(page)).not.toHaveCount(0);
});
