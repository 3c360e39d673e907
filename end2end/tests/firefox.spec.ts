// A game in Firefox. Playwright drives only its own build of Firefox, so this uses Puppeteer.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { settings } from "../driver.ts";
import { serve } from "../server.ts";

test.skip(process.env.FIREFOX === "", "Firefox is not installed");

test("a whole game against Master in Firefox", async () => {
  test.slow();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  });
  const { url, stop } = await serve();
  try {
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.goto(`${url}icon.svg`);
    await page.evaluate(
      (saved) => localStorage.setItem("mancala:settings", saved),
      JSON.stringify(settings()),
    );
    await page.goto(`${url}#/?level=master&first=north`);
    const next = () =>
      page.waitForSelector('.ending, .pit[aria-disabled="false"]', { timeout: 60_000 });
    for (let found = await next(); !(await page.$(".ending")); found = await next())
      await found?.click();
    expect(await page.$eval(".ending h2", (heading) => heading.textContent)).toMatch(
      /^Computer wins, /,
    );
    expect(await page.$$(".strip li")).toHaveLength(1);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    stop();
  }
});
