// The analysis board: proven margins, editing and pasting a position, and following a best turn.

import type { Page } from "@playwright/test";

import { LOST, START, board, button, play, playToTheEnd, playablePits } from "../driver.ts";
import { choose, expect, recentGames, status, test } from "./fixtures.ts";

const LATE = "6,14,15,1,3,4,1,6,0,0,1,1,0,1,1";

async function provenMargins(page: Page) {
  await expect(page.getByText("All are proven.")).toBeVisible();
  return board(page)
    .locator('[data-exact="true"]')
    .evaluateAll((pits) => pits.map((it) => it.getAttribute("data-margin")));
}

async function paste(page: Page, text: string) {
  await button(page, "Paste").click();
  await page.getByLabel("Paste a position").fill(text);
  await button(page, "Load").click();
}

test("the analysis board proves every pit, steps, flips and keeps its link @everyday", async ({
  page,
}) => {
  await page.goto(`./#/analysis?position=${LATE}`);
  expect(await provenMargins(page)).toEqual(["-2", "-12", "0", "-2", "2"]);
  await expect(button(page, "Step 1: pit 5")).toBeVisible();
  await play(page, "2");
  await expect(page.getByText("With best play, Opponent wins by 12")).toBeVisible();
  await expect(page).toHaveURL(new RegExp(`position=${LATE}&moves=2$`));
  await page.keyboard.press("f");
  await expect(playablePits(page).first()).toHaveClass(/near/);
  await page.keyboard.press("ArrowLeft");
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-position", `<${LATE}>`);
  await expect(page.getByRole("list", { name: "Moves" }).getByRole("button")).toHaveCount(1);
  await button(page, "Play the computer").click();
  await expect(button(page, "Practice")).toBeVisible();
  await playToTheEnd(page);
  await expect(recentGames(page)).toHaveCount(0);
});

test("the six-seed start shows its proven margins at once", async ({ page }) => {
  await page.goto("./#/analysis?seeds=6");
  const proven = page.locator('[data-exact="true"]');
  await expect(proven).toHaveCount(3);
  for (const [index, margin] of ["4", "2", "0"].entries()) {
    await expect(proven.nth(index)).toHaveAttribute("data-margin", margin);
  }
  await page.goto("./#/analysis?seeds=6&moves=25");
  await expect(page.getByText("With best play, you win by at least 2.")).toBeVisible();
});

test("playing on against the computer keeps the player on the side labelled You", async ({
  page,
}) => {
  await page.goto("./#/analysis?position=6,20,9,2,0,5,1,3,2,1,0,0,3,2,0n");
  await button(page, "Play the computer").click();
  await expect(status(page)).toContainText("Computer played");
  await expect(page.getByRole("img", { name: "Your store, 20 seeds" })).toBeVisible();
});

test("a position can be pasted and edited, under any rules, and the edit undone @everyday", async ({
  page,
}) => {
  await page.goto("./#/analysis?seeds=2&capture=empty");
  await expect(page.getByText("you win by 10")).toBeVisible();
  await page.getByLabel("Rules").selectOption("Standard capture");
  await expect(page.getByText("you win by 6")).toBeVisible();
  await paste(page, ` <${LATE}> `);
  await button(page, "Copy a board").click();
  await page.getByLabel("Your pit 1").fill("60");
  await expect(status(page)).toContainText("107 seeds");
  await expect(page.getByText("Too many seeds")).toBeVisible();
  await expect(page.getByLabel("Your pit 1")).toHaveValue("60");
  await button(page, "Undo").click();
  await expect(page.getByLabel("Your pit 1")).toBeFocused();
  await page.getByLabel("Your store").fill("24");
  await button(page, "Solve").click();
  await expect(page.getByText("you win by 12")).toBeVisible();
  await button(page, "Undo the edit").click();
  await expect(board(page)).toHaveAttribute("data-position", `<${LATE}>`);
  await button(page, "New board").click();
  await expect(board(page)).toHaveAttribute("data-position", START);
});

test("a board is typed in sowing order, and a tap replaces a count", async ({ page }) => {
  await page.goto("./#/analysis");
  await button(page, "Copy a board").click();
  await expect(page.getByLabel("Your pit 1")).toBeFocused();
  await page.keyboard.type("2 0 6");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("5 1 3 2 12 1 4 0 3 2 4 9");
  await page.getByLabel("Opponent's pit 2").click();
  await page.keyboard.type("7");
  await page.getByLabel("Your pit 3").click();
  await page.keyboard.press("Backspace");
  await choose(page, "Opponent");
  await button(page, "Solve").click();
  await expect(board(page)).toHaveAttribute("data-position", "<6,12,9,2,0,0,1,3,2,1,7,0,3,2,4>n");

  await paste(page, "362514");
  await expect(page).toHaveURL(/analysis\?moves=362514$/);
  await expect(page.getByText("Loaded a game of 6 moves.")).toBeVisible();
});

test("Back cancels or undoes an edit, and Cancel leaves no history entry", async ({ page }) => {
  await page.goto("./#/rules");
  await page.goto(`./#/analysis?position=${LATE}`);
  await button(page, "Copy a board").click();
  await page.getByLabel("Your store").fill("24");
  await page.goBack();
  await expect(board(page)).toHaveAttribute("data-position", `<${LATE}>`);

  await button(page, "Copy a board").click();
  await page.getByLabel("Your store").fill("24");
  await button(page, "Solve").click();
  await button(page, "New board").click();
  await expect(page).toHaveURL(/analysis$/);
  await page.goBack();
  await expect(board(page)).toHaveAttribute("data-position", /^<6,24,/);
  await page.goBack();
  await expect(board(page)).toHaveAttribute("data-position", `<${LATE}>`);

  await button(page, "Copy a board").click();
  const steppedBack = page.waitForEvent("framenavigated");
  await button(page, "Cancel").click();
  await steppedBack;
  await page.goBack();
  await expect(page).toHaveTitle(/^How to play/);
});

test("a paste that is empty or can be read in two ways changes nothing, and says why", async ({
  page,
}) => {
  await page.goto("./#/analysis?moves=3");
  for (const [text, cause] of [
    ["", "nothing in the box"],
    ["3 6 12", "two ways"],
  ]) {
    await paste(page, text);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(cause);
    await page.keyboard.press("Escape");
    await expect(board(page)).toHaveAttribute("data-moves", "3");
  }
});

test("avalanche's best turn is followed a step at a time, and stores 43", async ({ page }) => {
  await page.goto("./#/analysis?sowing=avalanche");
  await expect(board(page)).toHaveAttribute("data-position", START);
  await expect(page.getByText(/stores 43 seeds.*(proven win|you win)/)).toBeVisible();
  await button(page, /^Step 1:/).click();
  const steps = await page.getByRole("list", { name: "Steps" }).getByRole("listitem").count();
  for (let step = 2; step <= steps; step++)
    await button(page, new RegExp(`^Step ${step}:`)).click();
  await expect(board(page)).toHaveAttribute("data-position", /^<6,43,/);
});

test("a turn that was followed to its end is marked done, and the opponent's turn is next", async ({
  page,
}) => {
  await page.goto("./#/analysis?position=6,0,0,3,5,1,4,2,6,3,5,1,4,2,6&sowing=avalanche");
  await expect(page.getByText(/stores 33 seeds.*(proven win|you win)/)).toBeVisible();
  await button(page, /^Step 1:/).click();
  const steps = await page.getByRole("list", { name: "Steps" }).getByRole("listitem").count();
  for (let step = 2; step <= steps; step++)
    await button(page, new RegExp(`^Step ${step}:`)).click();
  await expect(page.getByText("Done: you stored 33.")).toBeVisible();
  await expect(page.getByRole("heading", { name: /turn.* for Opponent/ })).toBeVisible();
});

test("the near side is kept across links, flips, edits and reloads", async ({ page }) => {
  const nearStore = () => board(page).locator(".store.near");
  await page.goto(`./#/replay?moves=${LOST}&you=north&at=21`);
  const count = await nearStore().locator(".count").innerText();
  await page.getByRole("link", { name: "Analyse from here" }).click();
  await expect(nearStore()).toHaveAccessibleName(`Your store, ${count} seeds`);
  const position = await board(page).getAttribute("data-position");
  await button(page, "Copy a board").click();
  await expect(page.getByLabel("Your store")).toHaveValue(count);
  await button(page, "Solve").click();
  await expect(board(page)).toHaveAttribute("data-position", position ?? "");

  await button(page, "Flip the board").click();
  await page.reload();
  await expect(nearStore()).toHaveAccessibleName(/^Opponent's store/);
  await button(page, "Flip the board").click();
  await page.reload();
  await expect(nearStore()).toHaveAccessibleName(`Your store, ${count} seeds`);
});
