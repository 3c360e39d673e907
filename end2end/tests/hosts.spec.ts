// Hosts as they really are. Each is a local server with one habit.

import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { DIST, type Habit, button, play, serve } from "../driver.ts";
import { expect, test } from "./fixtures.ts";

const PAGE = readFileSync(`${DIST}/index.html`, "utf8");

function answers(matches: RegExp, html: string): Habit {
  return (file, response) =>
    matches.test(file) && !!response.writeHead(200, { "content-type": "text/html" }).end(html);
}

/** How the service worker's installation ends. */
const installation = (page: Page) =>
  page.evaluate(async () => {
    const { installing, active } = await navigator.serviceWorker.register("service-worker.js");
    const worker = installing ?? active;
    while (worker && !["activated", "redundant"].includes(worker.state))
      await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state;
  });

test.use({ serviceWorkers: "allow" });

const HARMLESS: Record<string, Habit> = {
  "edits the HTML": answers(/^(index\.html)?$/, PAGE.replace("<body>", "<body><!-- hosted -->")),
  "keeps its own files to itself": (file, response) =>
    /^[_.]/.test(file) && !!response.writeHead(404).end(),
};
for (const [what, habit] of Object.entries(HARMLESS)) {
  test(`the app works offline from a host that ${what}`, async ({ page }) => {
    const { url, stop } = await serve(undefined, habit);
    await page.goto(url);
    expect(await installation(page)).toBe("activated");
    stop();
    await page.reload();
    await button(page, "Hint").click();
    await expect(page.locator(".advice")).toContainText("Pit 3");
  });
}

const HALF_PUBLISHED: Record<string, Habit> = {
  "answers for a missing file with the page": answers(/^engine.*wasm$/, PAGE),
  "still has another build's page": answers(
    /^index\.html$/,
    PAGE.replace(/"build" content="\w+/, '"build" content="0'),
  ),
};
for (const [what, habit] of Object.entries(HALF_PUBLISHED)) {
  test(`nothing is installed from a host that ${what}, until it has the whole build`, async ({
    page,
    faults,
  }) => {
    let isWhole = false;
    const { url, stop } = await serve(
      undefined,
      (file, response) => !isWhole && habit(file, response),
    );
    await page.goto(url);
    expect(await installation(page)).toBe("redundant");
    await play(page, "3");
    faults.length = 0;

    isWhole = true;
    await page.reload();
    await expect.poll(() => installation(page)).toBe("activated");
    stop();
  });
}

test("an installation that the network cut short is tried again", async ({ page }) => {
  let cuts = 0;
  const { url, stop } = await serve(
    undefined,
    (file, response) =>
      /^engine.*wasm$/.test(file) && cuts++ === 0 && !!response.writeHead(503).end(),
  );
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  expect(cuts).toBeGreaterThan(1);
  stop();
  await page.reload();
  await play(page, "3");
});

const EARLIER_PAGE = PAGE.replace(/"build" content="\w+/, '"build" content="earlier');

test("a cached page whose files are gone is replaced by the published one", async ({
  page,
  faults,
}) => {
  let isStale = true;
  const { url, stop } = await serve(undefined, (file, response) => {
    if (isStale && file === "") return answers(/^$/, EARLIER_PAGE)(file, response);
    if (!isStale || !/^page.*wasm$/.test(file)) return false;
    isStale = false;
    return !!response.writeHead(404).end();
  });
  await page.goto(url);
  await play(page, "3");
  expect(faults.splice(0)).toEqual([expect.stringContaining("did not load")]);
  stop();
});

test("a cached page that meets a newer build's worker offers the update", async ({ page }) => {
  const { url, stop } = await serve(
    undefined,
    answers(/^$/, EARLIER_PAGE.replace('content="engine-', 'content="engine-gone')),
  );
  await page.goto(url);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await button(page, "Hint").click();
  await expect(page.locator(".advice")).toContainText("Pit 3");
  stop();
});

test("a page in place of the wasm is a file that did not load, not an old browser", async ({
  page,
  faults,
}) => {
  const { url, stop } = await serve(undefined, answers(/^page.*wasm$/, PAGE));
  await page.goto(url);
  await expect(page.getByText("A file of this page did not load")).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining("did not load")]);
  stop();
});

test("a pasted address has a title, a line and a picture", async ({ page }) => {
  await page.goto("./");
  const tag = (name: string) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect([await tag("title"), await tag("description")]).toEqual([
    expect.stringMatching(/^Mancala: play online/),
    expect.stringMatching(/^Play/),
  ]);
  expect((await page.request.get((await tag("image")) ?? "")).headers()["content-type"]).toBe(
    "image/jpeg",
  );
});
