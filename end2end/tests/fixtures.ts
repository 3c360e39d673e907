import {
  type Browser,
  type BrowserContext,
  type Page,
  test as base,
  expect,
} from "@playwright/test";

import { button, settings, store } from "../driver.ts";

export { expect };

/** Collects panics, policy violations and requests to other origins. */
export function watch(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    const isFault =
      message.type() === "error" && !message.text().includes("Failed to load resource");
    if (isFault) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
  });
  return faults;
}

/** Every test fails on a fault, and sows instantly unless it asks for other settings. */
export const test = base.extend<{ chosen: Record<string, unknown>; faults: string[] }>({
  chosen: [{}, { option: true }],
  faults: [
    async ({ context, chosen }, use) => {
      const faults = watch(context);
      await store(context, { settings: settings(chosen) });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** A page with storage of its own, as on another device. */
export async function otherBrowser(browser: Browser, baseURL?: string): Promise<Page> {
  const elsewhere = await browser.newContext({ baseURL, serviceWorkers: "block" });
  await store(elsewhere, { settings: settings() });
  return elsewhere.newPage();
}

export const status = (page: Page) => page.getByRole("status");
export const strip = (page: Page) =>
  page.getByRole("list", { name: "Recent games" }).getByRole("listitem");
export const verdict = (page: Page) => page.locator(".verdict");
export const idea = (page: Page) => page.locator("a.idea").first();
/** The coach's arrows on the board: all of them, or those that warn. */
export const drawn = (page: Page, tone?: "bad") =>
  page.locator(tone ? `.drawing path.${tone}` : ".drawing path");
export const choose = (page: Page, name: string) =>
  page.getByRole("radio", { name, exact: true }).last().check();
export const stored = (page: Page, name: string) =>
  page.evaluate((key) => localStorage.getItem(key), `mancala:${name}`);

export async function openHistory(page: Page): Promise<void> {
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "History" }).click();
}

/** A closed dialog gives up its step in the history a moment later. */
export const dialogStepGone = (page: Page) =>
  expect.poll(() => page.evaluate("navigation.canGoForward")).toBe(true);
