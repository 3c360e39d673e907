// A game in Firefox.

import { expect, test } from "@playwright/test";

import { serve } from "../server.ts";
import { inFirefox } from "./firefox.ts";

test.skip(process.env.FIREFOX === "", "Firefox is not installed");

test("a whole game against Master in Firefox", async () => {
  test.slow();
  const { url, stop } = await serve();
  await inFirefox(url, async (page) => {
    await page.goto(`${url}#/?level=master&first=north`);
    const next = () => page.waitForSelector('.ending, .pit[aria-disabled="false"]');
    for (let found = await next(); !(await page.$(".ending")); found = await next())
      await found?.click();
    expect(await page.$eval(".ending h2", (heading) => heading.textContent)).toMatch(
      /^Computer wins, /,
    );
    expect(await page.$$(".strip li")).toHaveLength(1);
  }).finally(stop);
});
