// The Solver page, used turn after turn on a small phone to follow a game in a chat app.

import type { Page } from "@playwright/test";

import { board, button } from "../driver.ts";
import { choose, expect, test } from "./fixtures.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const step = (page: Page) => page.locator(".step");
const heading = (page: Page, name: string) => page.getByRole("heading", { name });
const key = (page: Page, name: string) =>
  page.getByRole("group", { name: "Keypad" }).getByRole("button", { name, exact: true });

/** Enters 14 counts on the keypad: your pits and store, then the opponent's. Pits hold up to 9. */
async function enter(page: Page, counts: number[]) {
  for (const [at, count] of counts.entries()) {
    for (const digit of String(count)) await key(page, digit).tap();
    if (at === 6 && count < 10) await key(page, "Next").tap();
  }
}

function position(counts: number[]): string {
  const [yours, theirs] = [counts.slice(0, 6), counts.slice(7, 13)];
  return `<${[6, counts[6], counts[13], ...yours, ...theirs].join(",")}>`;
}

async function expectInView(page: Page, selectors: string[]) {
  expect(await page.evaluate("scrollY")).toBe(0);
  for (const selector of selectors)
    await expect(page.locator(selector).first()).toBeInViewport({ ratio: 1 });
}

test("five turns in a row are each solved for the player, with the board and controls in view", async ({
  page,
}) => {
  await page.goto("./#/solver");
  for (const counts of [
    [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0],
    [5, 5, 0, 5, 5, 0, 2, 5, 0, 6, 6, 5, 1, 3],
    [1, 7, 1, 0, 6, 1, 9, 2, 1, 0, 7, 6, 2, 5],
    [2, 0, 3, 1, 0, 2, 17, 0, 3, 1, 0, 4, 3, 12],
    [1, 0, 0, 0, 2, 0, 22, 0, 0, 0, 0, 0, 1, 22],
  ]) {
    await expect(heading(page, "Your turn")).toBeVisible();
    await expectInView(page, [".board", ".beside h2", ".help", ".submit", ".keypad"]);
    await enter(page, counts);
    await button(page, "Solve").tap();
    await expect(board(page)).toHaveAttribute("data-position", position(counts));
    await expect(step(page)).toContainText("Step 1 of");
    await expect(board(page).locator(".pit.playable")).toHaveAttribute("data-hole", /^s\d$/);
    await expectInView(page, [".board", ".step", ".controls"]);
    while (await button(page, "Next step").isVisible()) await button(page, "Next step").tap();
    await button(page, "Done").tap();
    await expect(page.locator(".last-turn")).toContainText("Done");
  }
});

test("pressing on after a turn of one step plays nothing for the opponent", async ({ page }) => {
  await page.goto("./#/solver?position=6,20,20,3,0,0,0,0,0,1,1,1,0,1,1");
  await expect(step(page)).toContainText("Step 1 of 1");
  await page.keyboard.press("Enter");
  await expect(heading(page, "Your turn")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(button(page, "Solve")).toBeDisabled();
  await expect(page.locator(".help")).toContainText("copy the new counts");
  await expect(page.locator("[data-hole=n1]")).toHaveValue("1");
});

test("a reload keeps the step of a long turn, and a half-typed board", async ({ page }) => {
  await page.goto("./#/solver");
  await choose(page, "Avalanche");
  await enter(page, [3, 0, 5, 1, 2, 4, 7, 1, 2, 3, 4, 5, 6, 5]);
  await button(page, "Solve").tap();
  await expect(heading(page, "Best turn")).toBeVisible();
  await expect(page.getByText("Still looking")).toHaveCount(0);
  await expectInView(page, [".board", ".plan", ".controls"]);
  const steps = await page.locator(".plan li").count();
  for (let done = 0; done < 4; done++) await button(page, "Next step").tap();
  const reached = (await board(page).getAttribute("data-position")) ?? "";
  await page.reload();
  await expect(step(page)).toContainText(`Step 5 of ${steps}`);
  await expect(board(page)).toHaveAttribute("data-position", reached);

  await button(page, "All done").tap();
  for (const digit of "729") await key(page, digit).tap();
  await page.reload();
  await key(page, "8").tap();
  await expect(page.locator("[data-hole=s3]")).toHaveValue("9");
  await expect(page.locator("[data-hole=s4]")).toHaveValue("8");
  await expect(page.locator(".total")).toHaveText(/^\d+ seeds, not 48$/);
  await expect(page.getByRole("radio", { name: "Avalanche" })).toBeChecked();
});

test("All done can be undone, on the page or by Back, even on the smallest phone @everyday", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("./#/solver?sowing=avalanche&moves=63251");
  for (const takeBack of [() => page.goBack(), () => button(page, "Back to the steps").tap()]) {
    await expect(step(page)).toContainText("Step 6 of");
    await expectInView(page, [".board", ".step", ".controls"]);
    await button(page, "All done").press("Enter");
    await expect(heading(page, "Your turn")).toBeVisible();
    await takeBack();
  }
  await expect(step(page)).toContainText("Step 6 of");
});

test("Enter ends a count in the middle of the board, and solves at its end", async ({ page }) => {
  await page.goto("./#/solver");
  await expect(page.locator("[data-hole=s1]")).toBeFocused();
  await page.keyboard.type("4405551\n5444440\n");
  await expect(board(page)).toHaveAttribute("data-position", "<6,1,0,4,4,0,5,5,5,5,4,4,4,4,4>");
});

test("a store that took the next pit's digit is pointed out beside the board", async ({ page }) => {
  await page.goto("./#/solver");
  for (const digit of "31421341403245") await key(page, digit).tap();
  await expect(page.locator(".help")).toContainText("Is 41 right?");
  await expect(button(page, "Solve")).toBeDisabled();
  await expectInView(page, [".board", ".help", ".submit", ".keypad"]);
});

test("Back leads from the steps to the counts, and the rules are kept for next time @everyday", async ({
  page,
}) => {
  await page.goto("./#/solver");
  await choose(page, "Avalanche");
  await enter(page, [3, 0, 5, 1, 2, 4, 7, 1, 2, 3, 4, 5, 6, 5]);
  await button(page, "Solve").tap();
  await expect(step(page)).toContainText("Step 1 of");
  await page.goBack();
  await expect(page.locator("[data-hole=s3]")).toHaveValue("5");
  await button(page, "Menu").tap();
  await page.getByRole("link", { name: "Solve a board" }).tap();
  await expect(page.getByRole("radio", { name: "Avalanche" })).toBeChecked();
});

test("the plain page leads to an upright board that takes any digits, and other pages' boards stay across", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("solver/");
  await page.getByRole("link", { name: "Avalanche" }).click();
  await expect(page.getByRole("radio", { name: "Avalanche" })).toBeChecked();
  await expect(page.locator(".board")).toHaveAttribute("data-shape", "upright");
  await choose(page, "Capture");
  await page.locator("[data-hole=s1]").click();
  await page.keyboard.insertText("١ ٠ ٠ ٠ ２ ０ ٢٢ 0 0 0 0 0 1 22");
  await button(page, "Solve").click();
  await expect(heading(page, "Best turn")).toBeVisible();
  await expect(board(page)).toHaveAttribute("data-position", "<6,22,22,1,0,0,0,2,0,0,0,0,0,0,1>");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(board(page)).toHaveAttribute("data-shape", "across");
});
