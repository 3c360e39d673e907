// The engine's Web Worker: slow downloads, failures, late answers and long searches.

import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { board, button, play, playToTheEnd, resultPanel, waitForTurn } from "../driver.ts";
import { DIST, type Interceptor } from "../server.ts";
import { expect, installClock, pauseClock, status, storedItem, test } from "./fixtures.ts";

const WORKER = "**/engine-*.js";
const LONG_SEARCH = "./#/analysis?seeds=6";

/**
 * Spies on the page's workers. It counts them, their replies and their other messages (`signals`),
 * and notes whether the last reply ended its task. While `held` is a list, replies wait in it.
 */
const WORKER_SPY = `globalThis.spy = { workers: 0, replies: 0, held: null };
Worker = class extends Worker {
  constructor(address) { super(address); spy.workers++; }
  set onmessage(listener) {
    super.onmessage = listener && ((event) => {
      if (!(event.data instanceof Uint8Array)) return (spy.signals = (spy.signals ?? 0) + 1), listener(event);
      spy.replies++;
      spy.isIdle = event.data.at(-1) === 1;
      spy.held ? spy.held.push(() => listener(event)) : listener(event);
    });
  }
};`;

async function expectComputerMoved(page: Page) {
  await waitForTurn(page);
  await expect(status(page)).toContainText("Computer played");
}

async function nextReply(page: Page) {
  const replies = await page.evaluate<number>("spy.replies");
  await expect.poll(() => page.evaluate(`spy.replies > ${replies} || spy.isIdle`)).toBe(true);
}

const setHidden = (page: Page, value: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);
const expectIdle = (page: Page) => expect.poll(() => page.evaluate("spy.isIdle"));

test.use({ settingChanges: { level: "strong" } });
test.beforeEach(({ page }) => page.addInitScript(WORKER_SPY));

test("Master wins a whole game when it starts", async ({ page }) => {
  await page.goto("./#/?level=master&first=north");
  await playToTheEnd(page);
  await expect(resultPanel(page)).toContainText("Master wins");
});

for (const files of [WORKER, "**/engine-*.wasm"]) {
  test(`without ${files} the player is told beside the board, and offered Classic`, async ({
    page,
    context,
  }) => {
    await context.route(files, (route) => route.abort());
    await page.setViewportSize({ width: 375, height: 553 });
    await page.goto("./");
    await play(page, "1");
    await expect(page.getByRole("alert")).toContainText("The engine could not be loaded");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await button(page, "Continue against Classic").click();
    await expectComputerMoved(page);
    expect(await storedItem(page, "current")).toContain('"opponent":"classic"');
  });
}

test("an analysis whose engine fails to load says so, and can try again", async ({
  page,
  context,
}) => {
  await context.route(WORKER, (route) => route.abort());
  await page.goto("./#/analysis?seeds=2");
  await expect(page.getByRole("alert")).toContainText("The engine could not be loaded");
  await expect(page.getByText("Analysing…")).toHaveCount(0);
  await context.unroute(WORKER);
  await button(page, "Try again").click();
  await expect(page.getByText("All are proven.")).toBeVisible();
});

test("a worker that fails to load once is started again", async ({ page, context }) => {
  await context.route(WORKER, (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await play(page, "1");
  await expectComputerMoved(page);
});

test("a worker that stops answering is reported, and restarted @everyday", async ({ page }) => {
  await installClock(page);
  await page.goto("./");
  await play(page, "1");
  await expectComputerMoved(page);
  await page.workers()[0].evaluate("onmessage = null");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Undo").click();
  await play(page, "2");
  await expect(board(page)).toHaveAttribute("data-moves", "2");
  await page.clock.runFor(3000);
  await expect(page.getByRole("alert")).toContainText("slow to answer");
  expect(await page.evaluate("spy.workers")).toBe(1);
  await page.clock.runFor(5000);
  expect(await page.evaluate("spy.workers")).toBe(2);
  await page.clock.resume();
  await expectComputerMoved(page);
});

test("an answer that comes after an undo is dropped", async ({ page }) => {
  await pauseClock(page);
  await page.goto("./");
  // The first reply is to the request that prepares the worker.
  await expectIdle(page).toBe(true);
  await page.evaluate("spy.held = []");
  await play(page, "1");
  await expect.poll(() => page.evaluate("spy.held.length")).toBe(1);
  await button(page, "Undo").click();
  await play(page, "2");
  await page.evaluate("spy.held.shift()()");
  await page.clock.runFor(1000);
  await expect(board(page)).toHaveAttribute("data-moves", "2");

  await page.evaluate("{ const held = spy.held; spy.held = null; held.forEach((it) => it()) }");
  await page.clock.resume();
  await expectComputerMoved(page);
  await button(page, "Hint").click();
  await expect(page.locator(".advice")).toContainText(/pit \d/i);
  expect(await storedItem(page, "current")).toContain('"hint":true,"undo":true');
});

test("two tabs can each get a hint against Master at once", async ({ page, context }) => {
  await page.goto("./#/?level=master");
  const other = await context.newPage();
  await other.goto("./");
  for (const tab of [page, other]) await button(tab, "Hint").click();
  for (const tab of [page, other]) await expect(tab.locator(".advice")).toContainText("Pit 3");
});

test.describe("a search that is too long to finish", () => {
  test.beforeEach(async ({ page }) => {
    await pauseClock(page);
    await page.goto(LONG_SEARCH);
    await expect(page.getByText("are estimates")).toBeVisible();
  });

  test("stops when the page is left", async ({ page }) => {
    await page.getByRole("link", { name: "Learn", exact: true }).click();
    await expectIdle(page).toBe(true);
  });

  test("pauses while the tab is hidden, and when Stop is pressed @everyday", async ({ page }) => {
    await setHidden(page, true);
    await expectIdle(page).toBe(true);
    await setHidden(page, false);
    await expectIdle(page).toBe(false);
    await button(page, "Stop").click();
    await expectIdle(page).toBe(true);
    await button(page, "Continue").click();
    await expectIdle(page).toBe(false);
  });

  test("pauses by itself within a minute", async ({ page }) => {
    for (let seconds = 0; seconds < 60; seconds += 3) {
      await nextReply(page);
      await page.clock.runFor(3000);
    }
    await expect(button(page, "Continue")).toBeVisible();
    await expectIdle(page).toBe(true);
  });

  test("continues after the page has been suspended", async ({ page }) => {
    for (let time = 0; time < 3; time++) {
      await page.clock.fastForward(10_000);
      await nextReply(page);
    }
    expect(await page.evaluate("[spy.workers, spy.isIdle]")).toEqual([1, false]);
  });
});

test("the computer still moves in a hidden tab", async ({ page }) => {
  await page.goto("./");
  await waitForTurn(page);
  await setHidden(page, true);
  await play(page, "1");
  await expectComputerMoved(page);
});

test("a slow download of the engine is waited for, and reported as a download", async ({
  page,
  startSite,
}) => {
  const parts: (() => void)[] = [];
  const intercept: Interceptor = (file, response) => {
    if (!/^engine.*wasm$/.test(file)) return false;
    const wasm = readFileSync(`${DIST}/${file}`);
    const size = Math.ceil(wasm.length / 6);
    response.writeHead(200, { "content-type": "application/wasm", "content-length": wasm.length });
    for (let at = 0; at < wasm.length; at += size)
      parts.push(() => response.write(wasm.subarray(at, at + size)));
    return true;
  };
  const { url } = await startSite({ intercept });
  await pauseClock(page);
  await page.goto(url);
  await play(page, "1");
  await expect.poll(() => parts.length).toBe(6);
  for (const part of parts.slice(0, -1)) {
    await page.clock.runFor(4000);
    await page.evaluate("spy.signals = 0");
    part();
    await expect.poll(() => page.evaluate("spy.signals")).toBeGreaterThan(0);
  }
  await expect(page.getByRole("alert")).toContainText("Downloading the engine");
  parts[5]();
  await expect.poll(() => page.evaluate("spy.replies")).toBeGreaterThan(0);
  await page.clock.resume();
  await expectComputerMoved(page);
  expect(parts).toHaveLength(6);
});

test("a puzzle move that the engine cannot check reports the failure, and stops waiting", async ({
  page,
  context,
}) => {
  await context.route(WORKER, (route) => route.abort());
  await page.goto("./#/puzzles?position=6,13,9,4,0,0,1,1,6,0,5,4,1,1,3");
  await play(page, "1");
  await expect(page.getByRole("alert")).toContainText("The engine could not be loaded");
  await expect(page.getByText("Checking that move")).toHaveCount(0);
});

const DATA = "**/data-*";

test("Master waits for its book, says so, and then plays the book's move @everyday", async ({
  page,
  context,
}) => {
  const held: (() => Promise<void>)[] = [];
  await context.route(DATA, (route) => void held.push(() => route.continue()));
  await pauseClock(page);
  await page.goto("./#/?level=master&first=north");
  await expect.poll(() => held.length).toBe(3);
  await page.clock.runFor(2000);
  await expect(page.getByRole("alert")).toContainText("Downloading the engine");
  await expect(board(page)).toHaveAttribute("data-moves", "");
  await Promise.all(held.map((release) => release()));
  await page.clock.resume();
  await expect(board(page)).toHaveAttribute("data-moves", "36");
});

test("Master does not move without its book, and can try again", async ({ page, context }) => {
  await context.route(DATA, (route) => route.abort());
  await page.goto("./#/?level=master&first=north");
  await expect(page.getByRole("alert")).toContainText("The engine could not be loaded");
  await expect(board(page)).toHaveAttribute("data-moves", "");
  await context.unroute(DATA);
  await button(page, "Try again").click();
  await expect(board(page)).toHaveAttribute("data-moves", "36");
});

test("Strong's reply and a hint wait for no data", async ({ page, context }) => {
  await context.route(DATA, () => undefined);
  await page.goto("./");
  await play(page, "1");
  await expectComputerMoved(page);
  await button(page, "Hint").click();
  await expect(page.locator(".advice")).toContainText(/pit \d/i);
});

test("the worker starts when a level that needs it is chosen, and not before", async ({
  otherBrowser,
}) => {
  const page = await otherBrowser();
  await page.addInitScript(WORKER_SPY);
  await page.goto("./#/?level=classic");
  await expect(page.locator(".opponent")).toContainText("Classic");
  const workersBefore = await page.evaluate<number>("spy.workers");
  await page.goto("./#/?level=master");
  await expect.poll(() => page.evaluate("spy.workers")).toBe(1);
  expect(workersBefore).toBe(0);
});
