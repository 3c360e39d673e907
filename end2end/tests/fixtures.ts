// The fixtures that the browser tests share, and locators and waits that many of them use.

import { type BrowserContext, type Page, test as base, expect } from "@playwright/test";

import { button, prefillStorage, settings } from "../driver.ts";
import { type Site, type SiteOptions, serve } from "../server.ts";

export { expect };

/** Adds to `faults` every panic, policy violation and request to another machine. */
function collectFaults(context: BrowserContext, faults: string[]): void {
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    const isFault =
      message.type() === "error" && !message.text().includes("Failed to load resource");
    if (isFault) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
  });
}

interface Fixtures {
  /** Changes to the stored settings, which by default turn off the sowing animation. */
  settingChanges: Record<string, unknown>;
  /** Whether storage starts empty, without even the settings. */
  isNewVisitor: boolean;
  /** The faults in all of the test's browsers. Any that remain at the end fail the test. */
  faults: string[];
  /** Opens a page with storage of its own, as on another device. */
  otherBrowser: () => Promise<Page>;
  /** Starts a server that the test may alter or stop. It is stopped when the test ends. */
  startSite: (options?: SiteOptions) => Promise<Site>;
}

export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  settingChanges: [{}, { option: true }],
  isNewVisitor: [false, { option: true }],
  faults: [
    async ({ context, settingChanges, isNewVisitor }, use) => {
      const faults: string[] = [];
      collectFaults(context, faults);
      if (!isNewVisitor) await prefillStorage(context, { settings: settings(settingChanges) });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  otherBrowser: async ({ browser, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      // The new context inherits the test's options, such as baseURL.
      const context = await browser.newContext();
      contexts.push(context);
      collectFaults(context, faults);
      await prefillStorage(context, { settings: settings() });
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
  startSite: async ({}, use) => {
    const sites: Site[] = [];
    await use(async (options) => {
      const site = await serve(options);
      sites.push(site);
      return site;
    });
    for (const site of sites) site.stop();
  },
});

export const status = (page: Page) => page.getByRole("status");
export const recentGames = (page: Page) =>
  page.getByRole("list", { name: "Recent games" }).getByRole("listitem");
export const verdict = (page: Page) => page.locator(".verdict");
export const ideaLink = (page: Page) => page.locator("a.idea").first();
/** The coach's arrows on the board: all of them, or only the warnings. */
export const arrows = (page: Page, tone?: "bad") =>
  page.locator(tone ? `.drawing path.${tone}` : ".drawing path");
export const choose = (page: Page, name: string) =>
  page.getByRole("radio", { name, exact: true }).last().check();
export const storedItem = (page: Page, name: string) =>
  page.evaluate((key) => localStorage.getItem(key), `mancala:${name}`);

export async function openHistory(page: Page): Promise<void> {
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "History" }).click();
}

/** Waits until a closed dialog has stepped back from its history entry, which is asynchronous. */
export const waitForStepBack = (page: Page) =>
  expect.poll(() => page.evaluate("navigation.canGoForward")).toBe(true);

/**
 * Playwright's clock numbers its timers from 10¹², but the wasm keeps a timer's id in 32 bits and
 * so could never cancel one. This script gives the timers small ids.
 */
const SMALL_TIMER_IDS = `{
  const ids = [];
  for (const kind of ["Timeout", "Interval"]) {
    const [set, clear] = [window["set" + kind], window["clear" + kind]];
    window["set" + kind] = (...given) => ids.push(set(...given));
    window["clear" + kind] = (id) => clear(ids[id - 1]);
  }
}`;

/** Gives the page a clock that starts at `time` and that the test can move. Call it first. */
export async function installClock(page: Page, time?: number | string): Promise<void> {
  await page.clock.install({ time });
  await page.addInitScript(SMALL_TIMER_IDS);
}

/**
 * Installs a clock that is stopped at `time`, so that timers fire only when the test advances it.
 * `page.clock.resume()` lets the page run by itself again.
 */
export async function pauseClock(page: Page, time = new Date()): Promise<void> {
  // The clock runs between the two calls, and cannot be paused in its past.
  await installClock(page, time.getTime() - 3_600_000);
  await page.clock.pauseAt(time);
}

/** Resizes the page to each width and height, runs `check` there, and returns the results. */
export async function atEachSize<T>(
  page: Page,
  sizes: number[][],
  check: (index: number) => Promise<T>,
): Promise<T[]> {
  const results = [];
  for (const [index, [width, height]] of sizes.entries()) {
    await page.setViewportSize({ width, height });
    // Media queries report a change on the next frame, and the app has redrawn by the one after.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    results.push(await test.step(`at ${width}×${height}`, () => check(index)));
  }
  return results;
}

/** The end of a title, for the cases of a looped test of which only some are everyday tests. */
export const everydayIf = (isEveryday: boolean) => (isEveryday ? " @everyday" : "");
