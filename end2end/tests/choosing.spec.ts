// The sheet that chooses a game, and the end that leads to the next.

import type { Page } from "@playwright/test";

import {
  LOST,
  START,
  WON,
  board,
  button,
  canMove,
  ending,
  moves,
  openSheet,
  play,
  playToTheEnd,
  savedGame,
  store,
} from "../driver.ts";
import { choose, expect, status, stored, strip, test } from "./fixtures.ts";

const opponent = (page: Page) => page.locator(".opponent");

async function startWith(page: Page, level: string, ...choices: string[]) {
  await openSheet(page);
  await page.getByText("House rules").click();
  for (const name of choices) await choose(page, name);
  await button(page, new RegExp(`^${level}`)).click();
}

test("a level is two presses away, names the game in play, and is remembered", async ({ page }) => {
  await page.goto("./");
  await opponent(page).click();
  await button(page, /^Beginner/).click();
  await expect(opponent(page)).toContainText("Beginner");
  await startWith(page, "Master", "Computer");
  await expect(board(page)).toHaveAttribute("data-moves", "36");
  await page.reload();
  await expect(opponent(page)).toContainText("Master");

  // Only the computer has moved, so there is nothing to ask about.
  await startWith(page, "Expert", "You");
  await expect(board(page)).toHaveAttribute("data-position", START);
});

test("Cancel cancels: the game goes on, and so do its choices", async ({ page }) => {
  await page.goto("./");
  await play(page, "3");
  await startWith(page, "Expert", "6");
  await button(page, "Cancel").click();
  await playToTheEnd(page);
  await button(page, "Play again").click();
  await expect(board(page)).toHaveAttribute("data-position", START);
  await expect(opponent(page)).toContainText("Classic");
});

test("a link that sets up a game asks first", async ({ page }) => {
  await page.goto("./");
  await play(page, "3");
  await page.goto("./#/?level=master&first=north");
  await button(page, "Cancel").click();
  await expect(board(page)).toHaveAttribute("data-moves", "3");
  await page.goto("./#/?level=master&first=north");
  await button(page, "Start a new game").click();
  await expect(board(page)).toHaveAttribute("data-moves", "36");
  await expect(page.getByText("Master cannot be beaten when it starts")).toBeVisible();
});

test("house rules are named, described and played, without Master's claim", async ({ page }) => {
  await page.goto("./");
  await startWith(page, "Master", "6", "Empty", "Computer");
  await canMove(page);
  await expect(status(page)).toContainText("Computer played");
  await expect(page.getByText("cannot be beaten")).toHaveCount(0);
  await button(page, "6 seeds a pit · Empty capture").click();
  await expect(page.getByRole("dialog")).toContainText("even with nothing across");
  await page.getByRole("link", { name: "Full rules" }).click();
  await expect(page.getByRole("heading", { name: "Empty capture" })).toBeVisible();
});

for (const [choices, name] of [
  [["Avalanche", "Random"], "Avalanche · Random board"],
  [["None"], "No capture"],
  [["Fair"], "Fair board"],
] as const) {
  test(`a whole game of ${name} counts, and can be reviewed`, async ({ page }) => {
    await page.goto("./");
    await startWith(page, "Strong", ...choices);
    await expect(button(page, name)).toBeVisible();
    await playToTheEnd(page);
    await expect(strip(page)).toHaveCount(1);
    const played = await moves(page);
    await page.getByRole("link", { name: "Review the game" }).click();
    await expect(page.locator("[data-cost]")).toHaveCount(played.length);
  });
}

test("fair boards are offered only where they are proven", async ({ page }) => {
  await page.goto("./");
  await openSheet(page);
  await page.getByText("House rules").click();
  await choose(page, "Fair");
  await choose(page, "5");
  await expect(page.getByRole("radio", { name: "Fair" })).toHaveCount(0);
  await expect(page.getByRole("radio", { name: "Even" })).toBeChecked();
});

test("a win is a moment: it counts, earns a crown, and leads to the next level", async ({
  page,
  context,
}) => {
  await store(context, { current: savedGame(WON.slice(0, -2), [22, 22]) });
  await page.goto("./");
  await playToTheEnd(page, (pits) => pits.first().click());
  await expect(ending(page)).toContainText(
    "You win25–23New crown: Classic, moving firstNew Best: 1",
  );
  await expect(page.locator(".figures")).toHaveText("Wins 1Best 1");
  await button(page, "Next: Strong").click();
  await openSheet(page);
  await expect(button(page, /^Classic/)).toHaveAccessibleName(
    /moving first: earned.*second: not yet/,
  );
  await expect(button(page, /^Master/).getByRole("img")).toHaveCount(1);
  await expect(button(page, /^Strong/)).toHaveAttribute("aria-current", "true");
  await page.keyboard.press("Escape");

  await button(page, "Restart Wins").click();
  await page.getByRole("dialog").getByRole("button", { name: "Restart Wins" }).click();
  await expect(page.locator('[data-wins="0"][data-best="1"]')).toHaveText("Wins 0Best 1");
});

test("after a loss the review leads, and N keeps the focus on the board", async ({
  page,
  context,
}) => {
  await store(context, { current: savedGame(LOST, [22, 26], { ended: 1 }) });
  await page.goto("./");
  await expect(page.getByRole("link", { name: "Review the game" })).toBeFocused();
  await page.keyboard.press("n");
  await expect(page.locator(".pit.playable").first()).toBeFocused();
});

test("a decided game can be skipped to its end, and is recorded whole", async ({
  page,
  context,
}) => {
  await store(context, {
    current: savedGame("", [24, 4], { start: "<6,24,4,2,2,2,2,1,1,2,2,2,2,1,1>", board: "random" }),
  });
  await page.goto("./");
  await expect(button(page, "Skip to the end")).toHaveCount(0);
  await play(page, "6");
  await button(page, "Skip to the end").click();
  await expect(ending(page)).toContainText("You win");
  expect(await stored(page, "game:abc")).toContain(`"moves":"${await moves(page)}"`);
});

test("the browser is asked to keep the record once a game is in it", async ({ page, context }) => {
  await store(context, { current: savedGame(WON.slice(0, -2), [22, 22]) });
  await page.addInitScript(
    "navigator.storage.persist = async () => !!++localStorage.asked; localStorage.asked ??= 0",
  );
  await page.goto("./");
  await canMove(page);
  expect(await page.evaluate("localStorage.asked")).toBe("0");
  await playToTheEnd(page, (pits) => pits.first().click());
  await expect.poll(() => page.evaluate("localStorage.asked")).toBe("1");
});

test("a double click does not pass through a dialog", async ({ page }) => {
  await page.goto("./");
  await openSheet(page);
  const box = await button(page, /^Master/).boundingBox();
  await page.mouse.dblclick((box?.x ?? 0) + 140, (box?.y ?? 0) + 5, { delay: 30 });
  await expect(opponent(page)).toContainText("Master");
  await expect(board(page)).toHaveAttribute("data-moves", "");
});

test("the result can be put aside to see the board, and the next steps stay", async ({
  page,
  context,
}) => {
  await store(context, { current: savedGame(LOST, [22, 26], { ended: 1 }) });
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("./");
  await button(page, "See the board").click();
  const [wood, steps] = [await board(page).boundingBox(), await ending(page).boundingBox()];
  expect(steps?.y).toBeGreaterThan((wood?.y ?? Infinity) + (wood?.height ?? 0));
  await expect(button(page, "Play again")).toBeInViewport({ ratio: 1 });
});

test("changed rules can be started without scrolling to a level", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("./");
  await openSheet(page);
  await page.getByText("House rules").click();
  await choose(page, "Avalanche");
  await expect(button(page, "Start against Classic")).toBeInViewport({ ratio: 1 });
  await button(page, "Start against Classic").click();
  await expect(button(page, "Avalanche")).toBeVisible();
});
