// How the site copes with static hosts that alter, lose or cache its files. Each test imitates one
// with a local server.

import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { button, play } from "../driver.ts";
import { DIST, GAME_PAGE, type Interceptor, answerWith } from "../server.ts";
import { expect, test } from "./fixtures.ts";

const PAGE = readFileSync(`${DIST}/index.html`, "utf8");

/** Registers the service worker, and returns its final state: "activated" or "redundant". */
const installWorker = (page: Page) =>
  page.evaluate(async () => {
    const { installing, active } = await navigator.serviceWorker.register("service-worker.js");
    const worker = installing ?? active;
    while (worker && !["activated", "redundant"].includes(worker.state))
      await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state;
  });

test.use({ serviceWorkers: "allow" });

const HARMLESS: Record<string, Interceptor> = {
  "edits the HTML": answerWith(GAME_PAGE, PAGE.replace("<body>", "<body><!-- hosted -->")),
  "does not serve files whose names start with _ or .": (file, response) =>
    /^[_.]/.test(file) && !!response.writeHead(404).end(),
};
for (const [what, intercept] of Object.entries(HARMLESS)) {
  test(`the app works offline from a host that ${what}`, async ({ page, startSite }) => {
    const { url, stop } = await startSite({ intercept });
    await page.goto(url);
    expect(await installWorker(page)).toBe("activated");
    stop();
    await page.reload();
    await button(page, "Hint").click();
    await expect(page.locator(".advice")).toContainText("Pit 3");
  });
}

const HALF_PUBLISHED: Record<string, Interceptor> = {
  "answers for a missing file with the page": answerWith(/^engine.*wasm$/, PAGE),
  "still has another build's page": answerWith(
    /^index\.html$/,
    PAGE.replace(/"build" content="\w+/, '"build" content="0'),
  ),
};
for (const [what, intercept] of Object.entries(HALF_PUBLISHED)) {
  test(`nothing is installed from a host that ${what}, until it has the whole build`, async ({
    page,
    faults,
    startSite,
  }) => {
    let isComplete = false;
    const { url } = await startSite({
      intercept: (file, response) => !isComplete && intercept(file, response),
    });
    await page.goto(url);
    expect(await installWorker(page)).toBe("redundant");
    await play(page, "3");
    // The browser may report the file that failed its integrity check, and nothing else is excused.
    expect(faults.splice(0).filter((fault) => !/integrity|SRI/.test(fault))).toEqual([]);

    isComplete = true;
    await page.reload();
    await expect.poll(() => installWorker(page)).toBe("activated");
  });
}

test("an installation that the network cut short is tried again", async ({ page, startSite }) => {
  let cuts = 0;
  const { url, stop } = await startSite({
    intercept: (file, response) =>
      /^engine.*wasm$/.test(file) && cuts++ === 0 && !!response.writeHead(503).end(),
  });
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
  startSite,
}) => {
  let isStale = true;
  const { url } = await startSite({
    intercept: (file, response) => {
      if (isStale && file === "") return answerWith(/^$/, EARLIER_PAGE)(file, response);
      if (!isStale || !/^page.*wasm$/.test(file)) return false;
      isStale = false;
      return !!response.writeHead(404).end();
    },
  });
  await page.goto(url);
  await play(page, "3");
  expect(faults.splice(0)).toEqual([expect.stringContaining("did not load")]);
});

test("a cached page that meets a newer build's worker offers the update @everyday", async ({
  page,
  startSite,
}) => {
  const html = EARLIER_PAGE.replace('content="engine-', 'content="engine-gone');
  const { url } = await startSite({ intercept: answerWith(/^$/, html) });
  await page.goto(url);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await button(page, "Hint").click();
  await expect(page.locator(".advice")).toContainText("Pit 3");
});

test("HTML in place of the wasm is reported as a failed download, not as an old browser", async ({
  page,
  faults,
  startSite,
}) => {
  const { url } = await startSite({ intercept: answerWith(/^page.*wasm$/, PAGE) });
  await page.goto(url);
  await expect(page.getByText("A file of this page did not load")).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining("did not load")]);
});

test("the link preview has a title, a description and a picture", async ({ page }) => {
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
