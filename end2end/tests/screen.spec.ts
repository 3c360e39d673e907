// What is in view, at the sizes that people have.

import type { Page } from "@playwright/test";

import { LOST, board, button, pit, play, playable, record, savedGame, store } from "../driver.ts";
import { expect, status, test } from "./fixtures.ts";

const SIZES = [
  [320, 568],
  [375, 553],
  [390, 664],
  [667, 331],
  [820, 1106],
  [1366, 657],
  [1920, 1080],
];
const scrolls = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight;
  });

for (const upright of [false, true]) {
  test.describe(upright ? "upright" : "across", () => {
    test.use({ chosen: { upright } });

    for (const [width, height] of SIZES) {
      test(`all of a game is in view at ${width}×${height}, and a hint moves nothing`, async ({
        page,
        context,
      }) => {
        const full = "<6,24,0,12,0,0,0,0,12,12,0,0,0,0,12>";
        await store(context, { ...record(30), current: savedGame("", [24, 0], { start: full }) });
        await page.setViewportSize({ width, height });
        await page.goto("./");
        const before = await board(page).boundingBox();
        await button(page, "Hint").click();
        await expect(page.locator(".advice")).toContainText("Pit ");
        expect(await board(page).boundingBox()).toEqual(before);

        const parts = [
          ".scoreboard",
          ".status strong",
          ".advice",
          ".actions",
          "[data-wins]",
          ".reel",
        ];
        for (const part of [board(page), ...parts.map((it) => page.locator(it))])
          await expect(part).toBeInViewport({ ratio: 0.999 });
        expect(await scrolls(page)).toBe(false);
        expect((await page.getByRole("navigation").boundingBox())?.height).toBeLessThan(45);

        const tightest = await page.locator(".seeds i").evaluateAll((seeds) => {
          const boxes = seeds.slice(0, 24).map((seed) => seed.getBoundingClientRect());
          const gaps = boxes.flatMap((a, i) =>
            boxes.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y) / a.width),
          );
          return Math.min(...gaps);
        });
        expect(tightest, "no seed in a pit hides another").toBeGreaterThan(0.4);
      });
    }
  });
}

test("one press turns the board, on every page, with words that match", async ({ page }) => {
  await page.goto("./");
  await button(page, "Turn the board upright").click();
  await page.goto("./#/lesson");
  await page.reload();
  const [first, last] = [await pit(page, 1).boundingBox(), await pit(page, 6).boundingBox()];
  expect(last?.x).toBe(first?.x);
  expect(last?.y).toBeGreaterThan(first?.y ?? Infinity);
  await expect(page.getByText("the store at the bottom")).toBeVisible();
});

test.describe("on a short phone", () => {
  test.use({ viewport: { width: 375, height: 553 } });

  async function isAllInView(page: Page, next: string) {
    for (const part of [board(page), page.locator(".verdict"), button(page, next)])
      await expect(part).toBeInViewport({ ratio: 1 });
  }

  test("a review, a retry and a puzzle keep the board, the sentence and the next step together", async ({
    page,
  }) => {
    await page.goto(`./#/review?moves=${LOST}&level=classic`);
    await button(page, "Move 1: you let a win go").click();
    await isAllInView(page, "Next");
    await button(page, "Retry").click();
    await play(page, "1");
    await isAllInView(page, "Try again");
    await page.goto("./#/puzzles");
    await isAllInView(page, "Show the solution");
  });

  test("a first-time visitor sees the offer of the lesson, and all five levels", async ({
    page,
  }) => {
    await page.goto("./");
    await expect(page.getByRole("link", { name: /New to Mancala/ })).toBeInViewport({ ratio: 1 });
    await page.locator(".opponent").click();
    await expect(button(page, /^Master/)).toBeInViewport({ ratio: 1 });
  });

  test("a long status with long names prints over nothing", async ({ page, context }) => {
    const names = { opponent: "beside", south: "W".repeat(20), north: "M".repeat(20) };
    const start = "<6,18,24,1,0,0,0,0,2,0,0,0,0,3,0>";
    await store(context, { current: savedGame("", [18, 24], { start, ...names }) });
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto("./");
    await playable(page).first().click();
    await expect(status(page)).toContainText("swept up");
    const [wood, words, actions] = await Promise.all(
      [board(page), status(page), page.locator(".actions")].map((it) => it.boundingBox()),
    );
    if (!wood || !words || !actions) throw new Error("a part is missing");
    expect(words.y).toBeGreaterThanOrEqual(wood.y + wood.height);
    expect(words.y + words.height).toBeLessThanOrEqual(actions.y);
    expect(await scrolls(page)).toBe(false);
  });
});
