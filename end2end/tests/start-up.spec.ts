// The boot script's guesses at the theme and the language, and the app's corrections of them.

import { readFileSync } from "node:fs";

import { board, prefillStorage } from "../driver.ts";
import { expect, test } from "./fixtures.ts";

const sample = new URL("../../tests/data/format-3/storage.json", import.meta.url);
const stored = JSON.parse(readFileSync(sample, "utf8"))["mancala:settings"];
const darkSettings = { ...JSON.parse(stored), theme: "dark" };

test.use({ isNewVisitor: true });

test("a theme from release 3 is applied before the wasm loads", async ({
  page,
  context,
  faults,
}) => {
  await prefillStorage(context, { settings: darkSettings });
  await page.route(/\.wasm/, (route) => route.abort());
  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect.poll(() => faults).toEqual([expect.stringContaining("did not load")]);
  faults.length = 0;
});

test("a theme under a + key is applied early on the next visit", async ({
  page,
  context,
  faults,
}) => {
  await prefillStorage(context, { settings: "damaged", "settings+": darkSettings });
  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.route(/\.wasm/, (route) => route.abort());
  await page.reload();
  await expect(page.locator("#not-loaded")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect.poll(() => faults).toEqual([expect.stringContaining("did not load")]);
  faults.length = 0;
});

for (const link of ["#/?seeds=5&amp;lang=pt.", "#%2F%3Fseeds%3D5%26lang%3Dpt"]) {
  test(`the altered link ${link} opens in its language`, async ({ page }) => {
    await page.goto(`./${link}`);
    await expect(board(page)).toHaveAttribute("data-position", /^<6,0,0,5,/);
    expect(await page.locator("html").getAttribute("lang")).toBe("pt");
    await page.goto("./#/rules?seeds=3&amp;lang=ja");
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await expect(page).toHaveURL(/#\/rules\?seeds=3$/);
  });
}

test("a link with only a language still shows the first screen", async ({ page }) => {
  await page.route(/\.wasm/, () => undefined);
  await page.goto("./#/?lang=en", { waitUntil: "domcontentloaded" });
  await expect(board(page)).toBeVisible();
});
