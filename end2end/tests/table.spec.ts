// The people at the table, and the moments of a move: portraits, chatter, faces and flourishes.

import type { Page } from "@playwright/test";

import { board, button, pit, play, prefillStorage, savedGame } from "../driver.ts";
import { expect, pauseClock, status, test } from "./fixtures.ts";

/** Pits 6 and 5 each give a free turn. After pit 6, pit 4 captures ten seeds. */
const RICH_BOARD = {
  current: savedGame("", [3, 4], { start: "<6,3,4,2,6,0,2,2,1,9,3,4,5,4,3>", board: "random" }),
};
const flourish = (page: Page) => page.locator(".flourish");
const isUnseen = (it: Element) => getComputedStyle(it).clipPath !== "none";

test("every portrait and the typeface load, from the site itself @everyday", async ({ page }) => {
  const loaded = new Set<string>();
  page.on(
    "response",
    (it) => it.ok() && loaded.add(/[^/]*(?=-\w+\.\w+$)/.exec(it.url())?.[0] ?? ""),
  );
  await page.goto("./");
  await expect(page.locator(".opponent .bubble")).toBeVisible();
  await expect.poll(() => [...loaded]).toContain("font-bold");
  // The download budget counts one weight and two portraits.
  expect([...loaded].filter((it) => /^(font|portrait)-/.test(it)).sort()).toEqual([
    "font-bold",
    "portrait-classic",
    "portrait-seed",
  ]);
  for (const opener of [".opponent", ".own"]) {
    await page.locator(opener).click();
    const faces = page.getByRole("dialog").locator("[data-face]");
    await expect(faces.last()).toBeVisible();
    const files = await faces.evaluateAll((all) => all.map((it) => `portrait-${it.dataset.face}`));
    await expect.poll(() => [...loaded]).toEqual(expect.arrayContaining(files));
    await button(page, "Close").click();
  }
});

test("the opponent's greeting is hidden from screen readers, and goes at the first move", async ({
  page,
}) => {
  await page.goto("./");
  await expect(page.locator(".opponent .bubble")).toBeVisible();
  await expect(page.locator(".opponent")).toHaveAccessibleName("Classic Computer · Kalah");
  await play(page, "3");
  await expect(page.locator(".opponent .bubble")).toBeHidden();
});

test("a chosen face is kept @everyday", async ({ page }) => {
  await page.goto("./");
  await page.locator(".own").click();
  await button(page, "Panda").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".own .portrait")).toHaveAttribute("data-face", "panda");
});

test("a pit is named on screen only while the pits are numbered", async ({ page }) => {
  await page.goto("./");
  await play(page, "3");
  await expect(status(page)).toContainText("You played pit 3");
  expect(await page.locator(".report").evaluate(isUnseen)).toBe(true);
  await expect(page.locator(".brief")).toHaveText("You get a free turn.");
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Pit numbers" }).check();
  await expect(page.locator(".brief")).toBeEmpty();
  expect(await page.locator(".report").evaluate(isUnseen)).toBe(false);
});

test.describe("at normal speed", () => {
  test.use({ settingChanges: { speed: "normal" } });

  test("a run of free turns counts up @everyday", async ({ page, context }) => {
    await prefillStorage(context, RICH_BOARD);
    await page.goto("./");
    await play(page, "6");
    await expect(flourish(page)).toHaveText("Go again!");
    await play(page, "5");
    await expect(flourish(page)).toHaveText("Go again! ×2");
  });

  test("a tap during a capture skips the rest of it, and plays nothing", async ({
    page,
    context,
  }) => {
    await prefillStorage(context, RICH_BOARD);
    await pauseClock(page);
    await page.goto("./");
    const runUntil = (isDone: () => Promise<boolean>) =>
      expect.poll(() => page.clock.runFor(100).then(isDone), { intervals: [0] }).toBe(true);
    await play(page, "6");
    await runUntil(async () => (await board(page).getAttribute("data-idle")) === "true");
    await pit(page, 4).click();
    await runUntil(async () => (await flourish(page).allTextContents())[0] === "Capture!");
    await board(page).locator("[data-hole=s1]").click({ force: true });
    await expect(flourish(page)).toHaveText("+10");
    await expect(board(page)).toHaveAttribute("data-idle", "true");
    await expect(board(page)).toHaveAttribute("data-moves", "64");
  });

  test("reduced motion shows a capture's pits and its number, with no seed in flight", async ({
    page,
    context,
  }) => {
    await prefillStorage(context, RICH_BOARD);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await pauseClock(page);
    await page.goto("./");
    await play(page, "64");
    await expect(flourish(page)).toHaveText("+10");
    await expect(board(page).locator("[data-highlight=capture]")).toHaveCount(2);
    await expect(page.locator(".brief")).toHaveText("You captured 10 seeds.");
    expect(await page.evaluate("document.getAnimations().length")).toBe(0);
  });
});

test("a capture vibrates the phone, unless sound is off", async ({ page, context }) => {
  await prefillStorage(context, RICH_BOARD);
  await page.addInitScript("window.buzzes = 0; navigator.vibrate = () => ++buzzes");
  await pauseClock(page);
  await page.goto("./");
  await play(page, "64");
  await expect(flourish(page)).toHaveText("+10");
  expect(await page.evaluate("buzzes")).toBe(0);
  await button(page, "Sound").click();
  await button(page, "Undo").click();
  await play(page, "4");
  await expect.poll(() => page.evaluate("buzzes")).toBe(1);
});
