import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import {
  LOST,
  board,
  button,
  ending,
  moves,
  pit,
  play,
  playable,
  savedGame,
  store,
} from "../driver.ts";
import { expect, openHistory, stored, strip, test } from "./fixtures.ts";

const THROWN = "./#/review?position=6,22,22,1,0,0,0,0,2,0,0,0,0,0,1&moves=6&level=classic";
const PUZZLES = readFileSync(`${import.meta.dirname}/../../public/puzzles.tsv`, "utf8")
  .split("\n")
  .map((line) => line.split("\t"));
const verdict = (page: Page) => page.locator(".verdict");

async function solve(page: Page) {
  const position = await board(page).getAttribute("data-position");
  const [, solution] = PUZZLES.find(([start]) => start === position) ?? [];
  for (let done = ""; done !== solution; done = await moves(page))
    await play(page, solution[done.length]);
  await expect(verdict(page)).toContainText("Solved!");
}

async function playWrongly(page: Page) {
  const position = await board(page).getAttribute("data-position");
  const [, solution] = PUZZLES.find(([start]) => start === position) ?? [];
  await playable(page)
    .and(page.locator(`:not([data-number="${solution[0]}"])`))
    .first()
    .click();
  await expect(verdict(page)).toContainText(/does not win.*With best play/);
}

test("a hint marks the best pit, gives a reason, and goes with the move", async ({ page }) => {
  await page.goto("./");
  await button(page, "Hint").click();
  await expect(page.locator(".advice")).toHaveText(
    "Pit 3 gives a free turn. With best play, you win by 8.",
  );
  await expect(pit(page, 3)).toHaveClass(/suggested/);
  await expect(pit(page, 3).locator(".number")).toBeVisible();
  await play(page, "3");
  await expect(page.locator(".advice")).toBeEmpty();
});

test("a review is one press from the end, opens on a summary, and shows each moment", async ({
  page,
  context,
}) => {
  await store(context, { current: savedGame(LOST, [22, 26], { ended: 1 }) });
  await page.goto("./");
  await page.getByRole("link", { name: "Review the game" }).click();
  await expect(page.locator(".card")).toContainText(/Computer won 26–22Your accuracy: \d+%/, {
    timeout: 90_000,
  });
  await expect(page.getByRole("img", { name: /winning with best play/ })).toBeVisible();
  await expect(page.locator("[data-cost]").first()).toHaveAttribute("data-cost", "18");

  await button(page, "Move 1: you let a win go").click();
  await expect(verdict(page)).toContainText(/Blunder.*turns a win by 8 into a loss by 10/);
  await expect(board(page)).toHaveAttribute("data-moves", "");
  await expect(board(page).locator('.near[data-number="2"]')).toContainText("Played");
  await expect(board(page).locator('.near[data-number="3"]')).toContainText("Better");
  await button(page, "Pit 3").click();
  await expect(board(page)).toHaveAttribute("data-moves", /^36/);
  await button(page, "Pit 2").click();
  await expect(board(page)).toHaveAttribute("data-moves", /^2./);
  await page.reload();
  await expect(verdict(page)).toContainText("Move 1:");
  await page.goBack();
  await expect(page.locator(".moments")).toBeVisible();
});

test("a move that is not proven gets no grade", async ({ page }) => {
  await page.goto("./#/review?seeds=6&moves=1624&at=2");
  await expect(verdict(page)).toContainText("Not proven");
  await expect(page.locator('[data-exact="false"]')).toHaveText(Array(4).fill(/Unproven/));
  await expect(button(page, "Retry")).toHaveCount(0);
});

test("a retry hides the answer, takes a better move, and plays on as practice", async ({
  page,
}) => {
  await page.goto(THROWN);
  await button(page, "Retry the mistakes (1)").click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Mistake 1 of 1" })).toBeVisible();
  await expect(verdict(page)).toContainText("Find a better move");
  await expect(board(page).locator(".suggested")).toHaveCount(0);
  await play(page, "6");
  await expect(verdict(page)).toContainText("Pit 6 is the move from the game.");
  await button(page, "Try again").click();
  await play(page, "1");
  await expect(verdict(page)).toContainText("Yes: pit 1 is the best move.");
  await button(page, "Play on from here").click();
  await expect(ending(page)).toContainText("You win");
  await expect(page.locator(".figures")).toHaveText("Wins 0Best 0");
  await expect(strip(page)).toHaveCount(0);
});

test("a retry credits a move that mends the result without being best", async ({ page }) => {
  await page.goto("./#/review?moves=654435514334111521135214426451122613253116&at=28&retry=yes");
  await page.locator('.pit.playable[data-number="6"]').click();
  await expect(verdict(page)).toContainText("Yes: pit 6");
});

test("accuracy is worked out after a game and kept, and its mistakes come back until mended", async ({
  page,
  context,
}) => {
  const lost = savedGame(LOST, [22, 26], { ended: 1 });
  await store(context, { current: lost, "game:abc": lost });
  await page.goto("./");
  await expect(ending(page)).toContainText(/Accuracy \d+%/, { timeout: 90_000 });
  const { mistakes } = JSON.parse((await stored(page, "game:abc")) ?? "").report;
  await openHistory(page);
  await expect(page.getByRole("heading", { name: /commonest mistake/ })).toBeVisible();
  await page.getByRole("link", { name: `Practise your mistakes (${mistakes.length})` }).click();
  await button(page, "Show the answer").click();
  await board(page).locator(".suggested").click();
  await expect(button(page, "Next")).toBeVisible();
  await page.reload();
  await expect(page.getByText(`${mistakes.length} to go`)).toBeVisible();
  await play(page, "3");
  await button(page, "Next").click();
  await page.reload();
  await expect(page.getByText(`${mistakes.length - 1} to go`)).toBeVisible();
});

test("a puzzle plays out a wrong move, takes the solution, and stays solved", async ({ page }) => {
  await page.goto("./#/puzzles?theme=chain");
  const position = await board(page).getAttribute("data-position");
  await playWrongly(page);
  expect((await moves(page)).length).toBeGreaterThan(1);
  await button(page, "Try again").click();
  await solve(page);
  expect(await stored(page, "puzzles")).toContain(position);
  await page.reload();
  await expect(page.locator(".standing")).toHaveText("Solved");

  await page.getByRole("link", { name: "Next puzzle" }).click();
  await expect(board(page)).not.toHaveAttribute("data-position", position ?? "");
  await button(page, "Show the solution").click();
  await expect(page.getByText("That is the solution.")).toBeVisible();
  await button(page, "Again").click();
  await solve(page);
  await expect(page.getByText("2 of 80 solved")).toBeVisible();
});

test("a puzzle link with any position is a try against the engine's answer", async ({ page }) => {
  const position = "<6,13,9,4,0,0,1,1,6,0,5,4,1,1,3>";
  expect(PUZZLES.map(([start]) => start)).not.toContain(position);
  await page.goto(`./#/puzzles?position=${position.slice(1, -1)}`);
  const verdict = page.locator(".verdict .grade");
  await expect(verdict).toHaveText("Find the best move.");
  await pit(page, 1).click();
  await button(page, "Try again").click();
  await expect(board(page)).toHaveAttribute("data-position", position);
  await button(page, "Show the answer").click();
  await expect(verdict).toHaveText("The best move is pit 6.");
  await pit(page, 6).click();
  await expect(verdict).toHaveText("Yes: pit 6 is the best move.");
  await button(page, "Again").click();
  await expect(verdict).toHaveText("Find the best move.");
  await page.getByRole("link", { name: /Analyse/ }).click();
  await expect(pit(page, 6)).toHaveAttribute("data-margin", "6");
});

test("puzzles come without the engine", async ({ page }) => {
  await page.goto("./#/puzzles");
  await solve(page);
  expect(page.workers()).toHaveLength(0);
});

test("the daily puzzle counts tries and days, shares nothing of itself, and follows midnight", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install({ time: "2027-03-01T23:30:00" });
  await page.goto("./#/puzzles");
  await expect(page.getByRole("heading", { name: "Today's puzzle · 1 Mar 2027" })).toBeVisible();
  const monday = await board(page).getAttribute("data-position");
  await solve(page);

  await page.clock.fastForward("08:00:00");
  await expect(page.getByRole("heading", { name: "2 Mar 2027" })).toBeVisible();
  await expect(board(page)).not.toHaveAttribute("data-position", monday ?? "");
  await playWrongly(page);
  await button(page, "Try again").click();
  await solve(page);
  await button(page, "Share").click();
  await expect(page.locator(".toast")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Mancala puzzle, 2 Mar 2027: solved in 2 tries\. 2 days in a row\. http\S*#\/puzzles\?day=20879$/,
  );
});

test("a daily that is begun before midnight stays, and counts for its day", async ({ page }) => {
  await page.clock.install({ time: "2027-03-01T23:59:00" });
  await page.goto("./#/puzzles");
  await playWrongly(page);
  await page.clock.fastForward("02:00");
  await expect(page.getByRole("heading", { name: "Puzzle of 1 Mar 2027" })).toBeVisible();
  await page.reload();
  await solve(page);
  await expect(page.locator(".standing")).toHaveText("Solved in 2 tries · Streak: 1 day");
  await page.getByRole("link", { name: "Today's puzzle" }).click();
  await expect(page.getByRole("heading", { name: "Today's puzzle · 2 Mar 2027" })).toBeVisible();
  await solve(page);
  await expect(page.locator(".standing")).toContainText("Streak: 2 days");

  await page.reload();
  await expect(verdict(page)).toContainText(/Solved!.+/);
  await expect(page.getByRole("link", { name: "Next puzzle" })).toBeVisible();
});

test("a daily whose solution was shown, or whose day is past, extends no streak", async ({
  page,
}) => {
  await page.clock.install({ time: "2027-03-02T12:00:00" });
  await page.goto("./#/puzzles?day=20878");
  await expect(page.getByRole("heading", { name: "Puzzle of 1 Mar 2027" })).toBeVisible();
  await solve(page);
  await page.getByRole("link", { name: "Today's puzzle" }).click();
  await button(page, "Show the solution").click();
  await button(page, "Again").click();
  await solve(page);
  await expect(page.locator(".standing")).toHaveText("Solved with help");
});

test("a retry that ends the game does not offer to play on", async ({ page }) => {
  await page.goto("./#/review?moves=5363244615665362134212341556314363521&level=classic&at=36");
  await button(page, "Retry").click();
  await play(page, "5");
  await expect(page.locator(".card.right")).toBeVisible();
  await expect(button(page, "Play on from here")).toHaveCount(0);
});
