import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import {
  LOST,
  board,
  button,
  ending,
  pit,
  play,
  playToTheEnd,
  playable,
  savedGame,
  store,
} from "../driver.ts";
import { choose, expect, stored, strip, test } from "./fixtures.ts";

const LATE = "6,14,15,1,3,4,1,6,0,0,1,1,0,1,1";
const PUZZLES = readFileSync(`${import.meta.dirname}/../../src/coach/data/puzzles.tsv`, "utf8")
  .split("\n")
  .map((line) => line.split("\t"));

async function provenMargins(page: Page) {
  await expect(page.getByText("All are proven.")).toBeVisible();
  return board(page)
    .locator('[data-exact="true"]')
    .evaluateAll((pits) => pits.map((it) => it.getAttribute("data-margin")));
}

test("a hint marks the best pit, gives a reason, and goes with the move", async ({ page }) => {
  await page.goto("./");
  await button(page, "Hint").click();
  await expect(page.locator(".advice")).toHaveText("Pit 3 gives a free turn.Proven: You win by 8");
  await expect(pit(page, 3)).toHaveClass(/suggested/);
  await play(page, "3");
  await expect(page.locator(".advice")).toBeEmpty();
});

test("a review is one press from the end, and names the turning point", async ({
  page,
  context,
}) => {
  await store(context, { current: savedGame(LOST, [22, 26], { ended: 1 }) });
  await page.goto("./");
  await page.getByRole("link", { name: "Review the game" }).click();
  await page.getByRole("button", { name: /^Turning point/ }).click({ timeout: 90_000 });
  await expect(page.locator(".verdict")).toContainText(/Blunder.*into .*Better was pit.*Proven/);
  await expect(page.getByRole("img", { name: /margin with best play/ })).toBeVisible();
});

test("a retry hides the answer, takes a better move, and plays on as practice", async ({
  page,
}) => {
  await page.goto("./#/review?position=6,22,22,1,0,0,0,0,2,0,0,0,0,0,1&moves=6&level=classic");
  await button(page, "Retry your mistakes (1)").click();
  await expect(board(page).locator(".suggested")).toHaveCount(0);
  await play(page, "6");
  await expect(page.getByText("That is the move from the game.")).toBeVisible();
  await button(page, "Try again").click();
  await play(page, "1");
  await expect(page.getByText("Yes: pit 1 is as good as any move.")).toBeVisible();
  await button(page, "Play on from here").click();
  await expect(ending(page)).toContainText("You win");
  await expect(page.locator(".figures")).toHaveText("Wins 0Best 0");
  await expect(strip(page)).toHaveCount(0);
});

test("the analysis board proves every pit, steps, flips and keeps its link", async ({ page }) => {
  await page.goto(`./#/analysis?position=${LATE}`);
  expect(await provenMargins(page)).toEqual(["-2", "-12", "0", "-2", "2"]);
  await expect(page.getByText("Best turn: pit 5")).toBeVisible();
  await play(page, "2");
  await expect(page.getByText("Proven: Opponent wins by 12")).toBeVisible();
  await expect(page).toHaveURL(new RegExp(`position=${LATE}&moves=2$`));
  await page.keyboard.press("f");
  await expect(playable(page).first()).toHaveClass(/near/);
  await page.keyboard.press("ArrowLeft");
  await expect(board(page)).toHaveAttribute("data-position", `<${LATE}>`);
  await button(page, "Play the computer").click();
  await expect(page.getByText("This is practice")).toBeVisible();
  await playToTheEnd(page);
  await expect(strip(page)).toHaveCount(0);
});

test("a position can be pasted and edited, under either capture rule", async ({ page }) => {
  await page.goto("./#/analysis?seeds=2&capture=empty");
  await expect(page.getByText("Proven: You win by 10")).toBeVisible();
  await choose(page, "Standard");
  await expect(page.getByText("Proven: You win by 6")).toBeVisible();
  await page.getByLabel("Paste a position").fill(` <${LATE}> `);
  await button(page, "Load").click();
  await page.getByLabel("Seeds in your store").fill("24");
  await expect(page.getByText("Proven: You win by 12")).toBeVisible();
  await page.getByLabel("Seeds in your pit 1").fill("60");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("117 seeds");
  await expect(page.getByLabel("Seeds in your pit 1")).toHaveValue("60");
});

test("a puzzle refuses a wrong move, takes the solution, and stays solved", async ({ page }) => {
  const [position, solution, , , , point] = PUZZLES.find(([, , theme]) => theme === "chain") ?? [];
  await page.goto(`./#/puzzles?position=${position}`);
  await playable(page)
    .and(page.locator(`:not([data-number="${solution[0]}"])`))
    .first()
    .click();
  await expect(page.getByText("does not win")).toBeVisible();
  await expect(board(page)).toHaveAttribute("data-moves", "");
  await play(page, solution);
  await expect(page.getByText(point)).toBeVisible();
  expect(await stored(page, "puzzles")).toContain(position);
  await button(page, "Next puzzle").click();
  await button(page, "Show the solution").click();
  await expect(page.getByText("That is the solution.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("You have solved 1 of 320.")).toBeVisible();
});

test("the daily puzzle depends on the date alone", async ({ page }) => {
  const on = async (time: string) => {
    await page.clock.setFixedTime(time);
    await page.goto("./#/puzzles");
    await page.reload();
    await expect(page.getByRole("heading", { name: "Today's puzzle" })).toBeVisible();
    return board(page).getAttribute("data-position");
  };
  const morning = await on("2027-03-01T00:30:00");
  expect(await on("2027-03-01T23:30:00")).toBe(morning);
  expect(await on("2027-03-02T00:30:00")).not.toBe(morning);
});
