// Runs Firefox. Playwright drives only its own build of Firefox, so this uses Puppeteer.

import { expect } from "@playwright/test";
import puppeteer, { type Page } from "puppeteer-core";

import { settings } from "../driver.ts";

/**
 * Runs `steps` on a tab with the tests' settings for `site`, and fails if the page has a fault other
 * than the `expected` one.
 */
export async function inFirefox(
  site: string,
  steps: (page: Page) => Promise<void>,
  expected?: RegExp,
): Promise<void> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    // Puppeteer cannot read the text of an Error that is logged.
    await page.evaluateOnNewDocument(
      "{ const log = console.error; console.error = (it) => log(String(it)) }",
    );
    await page.goto(`${site}icon.svg`);
    await page.evaluate(
      (saved) => localStorage.setItem("mancala:settings", saved),
      JSON.stringify(settings()),
    );
    await steps(page);
    expect(faults.filter((fault) => !expected?.test(String(fault)))).toEqual([]);
  } finally {
    await browser.close();
  }
}
