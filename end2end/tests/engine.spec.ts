import type { Page } from "@playwright/test";

import { board, button, canMove, ending, play, playToTheEnd } from "../driver.ts";
import { expect, status, stored, test } from "./fixtures.ts";

const WORKER = "**/engine-*.js";

async function playedOn(page: Page) {
  await canMove(page);
  await expect(status(page)).toContainText("Computer played");
}

test.use({ chosen: { level: "strong" } });

test("Master wins a whole game when it starts", async ({ page }) => {
  await page.goto("./#/?level=master&first=north");
  await playToTheEnd(page);
  await expect(ending(page)).toContainText("Computer wins");
});

for (const files of [WORKER, "**/engine-*.wasm"]) {
  test(`without ${files} the player is told, and offered Classic`, async ({ page, context }) => {
    await context.route(files, (route) => route.abort());
    await page.goto("./");
    await play(page, "1");
    await expect(page.getByRole("alert")).toContainText("The engine could not be loaded");
    await button(page, "Play on against Classic").click();
    await playedOn(page);
    expect(await stored(page, "current")).toContain('"opponent":"classic"');
  });
}

test("a worker that fails to load once is started again", async ({ page, context }) => {
  await context.route(WORKER, (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await play(page, "1");
  await playedOn(page);
});

test("a worker that dies without a word is started again", async ({ page }) => {
  await page.goto("./");
  await play(page, "1");
  await playedOn(page);
  await page.workers()[0].evaluate("onmessage = null");
  await button(page, "Undo").click();
  await play(page, "2");
  await playedOn(page);
});

test("undo cancels the computer's thinking, and its late answer is dropped", async ({
  page,
  context,
}) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route(WORKER, (route) => released.then(() => route.continue()));
  await page.goto("./");
  await play(page, "1");
  await button(page, "Undo").click();
  release();
  await button(page, "Hint").click();
  await expect(page.getByText("Pit 3 gives a free turn.")).toBeVisible();
  await expect(board(page)).toHaveAttribute("data-moves", "");
  expect(await stored(page, "current")).toContain('"hint":true,"undo":true');
});

test("leaving a page stops its search", async ({ page }) => {
  await page.goto("./#/analysis?seeds=6");
  await expect(page.getByText("Proving 6 more")).toBeVisible();
  const worker = page.workers()[0];
  await worker.evaluate(`{
    const post = postMessage;
    postMessage = (bytes) => { self.lastWasFinal = bytes.at(-1) === 1; post(bytes); };
  }`);
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await expect.poll(() => worker.evaluate("self.lastWasFinal")).toBe(true);
});
