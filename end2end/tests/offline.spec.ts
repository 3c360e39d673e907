// Playing offline, installing the app, and updating it to a new build.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";

import type { Page } from "@playwright/test";

import {
  board,
  button,
  finishedGames,
  moves,
  play,
  playToTheEnd,
  prefillStorage,
  resultPanel,
  waitForTurn,
} from "../driver.ts";
import { DIST, GAME_PAGE, answerWith, freePort } from "../server.ts";
import { expect, openHistory, recentGames, test } from "./fixtures.ts";

test.use({ serviceWorkers: "allow" });

const waitForServiceWorker = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null);
const engineOf = (page: Page) => page.locator("meta[name=kalah]").getAttribute("content");

test("after one visit everything works with the server gone @everyday", async ({
  page,
  startSite,
}) => {
  const { url, stop } = await startSite();
  await page.goto(url);
  await waitForServiceWorker(page);
  stop();

  await page.goto(`${url}?from=home-screen#/?level=master&first=north`);
  await playToTheEnd(page);
  await expect(resultPanel(page)).toContainText("Master wins");
  await page.getByRole("link", { name: "Review the game" }).click();
  await expect(page.getByRole("img", { name: /winning with best play/ })).toBeVisible();
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("heading", { name: "First, a warm-up" })).toBeVisible();
});

test("Oware's engine is stored for offline use only once Oware has been played", async ({
  page,
  startSite,
}) => {
  const requested: string[] = [];
  const { url, stop } = await startSite({
    intercept: (file) => {
      requested.push(file);
      return false;
    },
  });
  await page.goto(url);
  await waitForServiceWorker(page);
  expect(requested.filter((file) => /oware-\w+\.(js|wasm)/.test(file))).toEqual([]);

  await page.goto(`${url}#/?game=oware&level=classic`);
  const storedTypes = async () => {
    const name = (await caches.keys()).find((it) => it.includes("oware"));
    const files = name ? await (await caches.open(name)).keys() : [];
    return files.map((file) => file.url.split(".").at(-1)).sort();
  };
  await expect.poll(() => page.evaluate(storedTypes)).toEqual(["js", "wasm"]);
  stop();
  await page.reload();
  await button(page, "Hint").click();
  await expect(page.locator(".suggested")).toHaveCount(1);
  expect(await page.evaluate(storedTypes)).toEqual(["js", "wasm"]);
});

test("the app can be installed @everyday", async ({ page, context }) => {
  await page.goto("./");
  await waitForServiceWorker(page);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data ?? "");
  expect(icons).not.toHaveLength(0);
  for (const { src } of icons) expect((await page.request.get(src)).ok()).toBe(true);
});

test("an update never mixes builds, never interrupts a game, and keeps the record", async ({
  page,
  context,
  startSite,
}, testInfo) => {
  test.slow();
  const next = testInfo.outputPath("dist");
  // This is the only test that runs a build, so it also checks that a build uses RELAY_URL.
  const relay = `http://127.0.0.1:${await freePort()}`;
  const env = { ...process.env, MANCALA_QUICK: "1", NO_COLOR: "true", RELAY_URL: relay };
  execFileSync("trunk", ["build", "--release", "--dist", next], { cwd: "..", env, stdio: "pipe" });
  const nextPage = readFileSync(`${next}/index.html`, "utf8");
  expect(nextPage).toContain(`<meta name="relay" content="${relay}">`);
  expect(nextPage).toContain(`connect-src 'self' ${relay};`);
  const wasmOf = (folder: string) => readdirSync(folder).filter((file) => file.endsWith(".wasm"));
  expect(wasmOf(next)).toHaveLength(wasmOf(DIST).length);
  expect(wasmOf(next).filter((file) => wasmOf(DIST).includes(file))).toEqual([]);

  let published = DIST;
  // The host adds a comment to the page, as some do.
  const { url } = await startSite({
    folder: () => published,
    intercept: (file, response) => {
      const html = `${readFileSync(`${published}/index.html`, "utf8")}<!-- hosted -->`;
      return answerWith(GAME_PAGE, html)(file, response);
    },
  });
  await prefillStorage(context, finishedGames(2));
  await page.goto(url);
  await waitForServiceWorker(page);
  await play(page, "3");
  const oldEngine = await engineOf(page);

  published = next;
  // A tab that is only resumed is offered the update too.
  await page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow'))");
  await expect(button(page, "Update")).toBeVisible();
  const second = await context.newPage();
  await second.goto(url);
  await button(second, "Update").click();
  await expect(second.getByText("Close Mancala's other tabs first")).toBeVisible();
  await second.close();

  // The old tab fetches its engine only now, and the server no longer has it.
  await page.keyboard.press("h");
  await expect(page.locator(".advice")).toContainText("Pit 6");
  await play(page, "6");
  await waitForTurn(page);
  const played = await moves(page);
  await openHistory(page);
  await expect(page.getByRole("heading", { name: "2 games" })).toBeVisible();
  await page.goBack();
  expect(await engineOf(page)).toBe(oldEngine);

  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  expect(await engineOf(page)).not.toBe(oldEngine);
  await expect(board(page)).toHaveAttribute("data-moves", played);
  await expect(recentGames(page)).toHaveCount(2);
  await page.keyboard.press("h");
  await expect(page.locator(".advice")).toContainText("Pit ");
});
