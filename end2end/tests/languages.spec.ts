// How the page chooses its language, and plurals, dates and right-to-left text.

import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import {
  START,
  WON,
  board,
  button,
  finishedGames,
  play,
  prefillStorage,
  resultPanel,
  savedGame,
  waitForTurn,
} from "../driver.ts";
import { languages } from "../screens.ts";
import { expect, status, test, waitForStepBack } from "./fixtures.ts";

function say(code: string, id: string, variables = {}): string {
  const message = languages.find((it) => it.code === code)?.say(id, variables);
  // An empty text would match every element.
  if (!message) throw new Error(`${code} has no message ${id}`);
  return message;
}

const expectLanguage = async (page: Page, code: string) => {
  await expect(button(page, say(code, "menu"))).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", code);
};

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("the menu's choice lasts, and a link's language lasts for the visit @everyday", async ({
    page,
    context,
  }) => {
    await page.goto("./");
    await expectLanguage(page, "fr");
    await play(page, "3");
    await button(page, say("fr", "menu")).click();
    await expect(page.getByText(say("fr", "language-note"))).toBeVisible();
    await page.getByRole("combobox").selectOption("日本語");
    await expectLanguage(page, "ja");
    await expect(board(page)).toHaveAttribute("data-moves", "3");
    await page.keyboard.press("Escape");
    await waitForStepBack(page);

    await page.goto("./#/rules?lang=ES-mx&seeds=5");
    await expectLanguage(page, "es");
    await expect(page).toHaveURL(/#\/rules\?seeds=5$/);
    await page.reload();
    await expectLanguage(page, "es");
    const later = await context.newPage();
    await later.goto("./#/?lang=xx");
    await expectLanguage(later, "ja");
  });

  for (const [format, code] of [
    [3, "ja"],
    [4, "es"],
  ] as const) {
    test(`a language stored in format ${format} is used`, async ({ page, context }) => {
      const sample = new URL(`../../tests/data/format-${format}/language.json`, import.meta.url);
      await prefillStorage(context, { language: readFileSync(sample, "utf8") });
      await page.goto("./");
      await expectLanguage(page, code);
    });
  }

  test("a link with a language starts its game once", async ({ page }) => {
    await page.goto("./");
    await expectLanguage(page, "fr");
    await page.goto("./#/?seeds=5&lang=pt");
    await expectLanguage(page, "pt");
    await expect(board(page)).toHaveAttribute("data-position", /^<6,0,0,5,/);
  });

  test.describe(() => {
    test.use({ isNewVisitor: true });

    test("a new visitor sees the board and no English while the app loads", async ({
      page,
      faults,
    }) => {
      await page.route(/\.wasm|words-/, () => undefined);
      await page.goto("./", { waitUntil: "domcontentloaded" });
      await expect(board(page)).toBeVisible();
      expect(await page.locator("body").innerText()).not.toMatch(/[a-z]/i);
      await page.goto("about:blank");
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await page.route(/\.wasm/, (route) => route.abort());
      await page.goto("./");
      await expect(page.getByText(say("fr", "start-not-loaded"))).toBeVisible();
      expect(faults.splice(0)).toEqual([expect.stringContaining("did not load")]);
    });
  });

  test("if the language's file fails to load, the page is in English and says so", async ({
    page,
  }) => {
    await page.route(/words-fr/, (route) => route.fulfill({ body: "<!doctype html>" }));
    await page.goto("./");
    await expectLanguage(page, "en");
    await expect(page.getByRole("alert")).toContainText("Your language did not load");
  });

  test("dates use the browser's locale", async ({ page, context }) => {
    await prefillStorage(context, finishedGames(1));
    await page.goto("./#/history");
    await expect(page.locator(".games")).toContainText("nov. 2023");
  });
});

test("with storage denied, a change of language keeps the game and the win, and adds no history entry", async ({
  page,
  context,
}) => {
  await prefillStorage(context, { current: savedGame(WON.slice(0, -1), [22, 22]) });
  await page.addInitScript("Storage.prototype.setItem = () => { throw new DOMException() }");
  await page.goto("./#/rules");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(resultPanel(page)).toContainText("You win");
  await button(page, "Play again").click();
  await play(page, "3");
  await button(page, "Menu").click();
  await page.getByRole("combobox").selectOption("Français");
  await expectLanguage(page, "fr");
  await expect(page.getByRole("combobox")).toBeFocused();
  await page.keyboard.press("Escape");
  await waitForStepBack(page);
  await expect(board(page)).toHaveAttribute("data-moves", "3");
  await expect(
    page.getByRole("list", { name: say("fr", "record-recent") }).locator("li"),
  ).toHaveCount(1);
  await page.goBack();
  await expect(page).toHaveURL(/#\/rules$/);
});

for (const [tag, code] of [
  ["en-US@posix", "en"],
  ["pt_BR", "pt"],
]) {
  test(`the app starts in a browser whose language is ${tag}`, async ({ page, context }) => {
    await prefillStorage(context, finishedGames(1));
    await page.addInitScript(`Object.defineProperties(navigator, {
      language: { value: "${tag}" }, languages: { value: ["${tag}"] } })`);
    await page.goto("./#/history");
    await expectLanguage(page, code);
    await expect(page.locator(".games")).toContainText("2023");
  });
}

test("playing from es/rules/ makes Spanish the default, and only visiting fr/ does not change it", async ({
  page,
  context,
}) => {
  await page.goto("es/rules/");
  await page.locator("header .button").click();
  await play(page, "1");
  await waitForTurn(page);
  const glance = await context.newPage();
  await glance.goto("fr/#/tips");
  await expectLanguage(glance, "fr");
  const later = await context.newPage();
  await later.goto("./");
  await expectLanguage(later, "es");
});

test("the menu's choice survives a visit to another language's page", async ({ page }) => {
  await page.goto("ja/");
  await button(page, say("ja", "menu")).click();
  await page.getByRole("combobox").selectOption("Français");
  await expectLanguage(page, "fr");
  for (const path of ["es/", "ja/", "./"]) {
    await page.goto(path);
    await expectLanguage(page, "fr");
  }
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("every language, and a plain page, work offline", async ({ page, startSite }) => {
    const { url, stop } = await startSite();
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    stop();
    for (const { code } of languages) {
      await page.goto(`${url}#/?lang=${code}`);
      await expectLanguage(page, code);
    }
    await page.goto(`${url}es/`);
    await expectLanguage(page, "es");
    await page.goto(`${url}es/rules/`);
    await expect(page).toHaveTitle(say("es", "plain-rules-title"));
  });
});

test("Arabic has its plurals, and runs right to left while the board is not mirrored @everyday", async ({
  page,
}) => {
  const places = () =>
    page
      .locator("[data-hole]")
      .evaluateAll((holes) => holes.map((it) => Math.round(it.getBoundingClientRect().x)));
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("./#/?lang=en");
  await expectLanguage(page, "en");
  const inEnglish = await places();
  expect(inEnglish).toHaveLength(14);
  await page.goto("./#/?lang=ar");
  await expectLanguage(page, "ar");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  expect(await places()).toEqual(inEnglish);
  const seeds = await page.evaluate<string[]>(
    `[2, 11, 103, 111].map((count) => mancalaLanguage.say("seeds", { count }))`,
  );
  expect(seeds.map((it) => it.replace(/[\u2068\u2069]/g, ""))).toEqual([
    "حبتان",
    "11 حبة",
    "103 حبات",
    "111 حبة",
  ]);
});

test("in Arabic the names on a review's graph stand beside it", async ({ page }) => {
  await page.goto("./#/review?moves=621536466156455646536465&level=classic&lang=ar");
  const plot = await page.locator(".graph svg").boundingBox();
  const name = await page.locator(".graph span.behind").boundingBox();
  expect(name?.x).toBeLessThan(plot?.x ?? 0);
});

test("three Arabic sentences stay in their order", async ({ page }) => {
  const first = say("ar", "two-sentences", { first: "أ.", last: "ب." });
  await page.setContent(`<p dir="rtl">${say("ar", "two-sentences", { first, last: "ج." })}</p>`);
  const places = await page.locator("p").evaluate(({ firstChild }) =>
    ["أ", "ب", "ج"].map((letter) => {
      const [range, at] = [new Range(), firstChild?.textContent?.indexOf(letter) ?? 0];
      range.setStart(firstChild as Node, at);
      range.setEnd(firstChild as Node, at + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(new Set(places).size).toBe(3);
  expect(places).toEqual([...places].sort((one, other) => other - one));
});

test("in Portuguese the computer's name takes an article, and a person's does not", () => {
  const played = (who: string) =>
    say("pt", "played", { who, pit: 1 }).replace(/[\u2068\u2069]/g, "");
  expect([played(say("pt", "play-computer")), played("Ana")]).toEqual([
    "O computador jogou a casa 1.",
    "Ana jogou a casa 1.",
  ]);
});

test("a name in another script keeps to its place in a sentence", async ({ page, context }) => {
  const names = { opponent: "beside", south: "سارة 2", north: "you" };
  await prefillStorage(context, { current: savedGame("", [0, 0], names) });
  await page.goto("./");
  await expect(board(page)).toHaveAttribute("data-position", START);
  await play(page, "1");
  await expect(status(page)).toHaveText("\u2068سارة 2\u2069 played pit 1. \u2068you\u2069's move.");
});
