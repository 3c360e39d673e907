// The quirks of particular browsers and phones, each imitated in Chromium.

import type { Page } from "@playwright/test";

import {
  WON,
  board,
  button,
  finishedGames,
  play,
  playToTheEnd,
  prefillStorage,
  resultPanel,
  waitForTurn,
} from "../driver.ts";
import { expect, status, test } from "./fixtures.ts";

/** Replaces text nodes as Chrome's Translate does, now and later. It "translates" to capitals. */
const TRANSLATE = `{
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((it) => it.data.trim() && !it.parentElement.closest("font"))) {
      const font = document.createElement("font");
      font.append(document.createElement("font"));
      font.firstChild.textContent = text.data.toUpperCase();
      font.original = text.data;
      text.before(font);
      text.remove();
    }
  };
  translate();
  window.translating = setInterval(translate, 20);
}`;
const SHOW_ORIGINAL = `clearInterval(translating);
  for (const font of document.querySelectorAll(":not(font) > font")) font.replaceWith(font.original)`;

const shownCounts = (page: Page) => board(page).locator(".near .count");

test("under Translate the status, counts and scores go on changing @everyday", async ({ page }) => {
  await page.goto("./");
  await waitForTurn(page);
  await page.evaluate(TRANSLATE);
  await expect(status(page)).toHaveText("YOUR MOVE.");
  await play(page, "3");
  await expect(status(page)).toHaveText("YOU PLAYED PIT 3 AND EARNED A FREE TURN. YOUR MOVE.");
  await expect(shownCounts(page)).toHaveText(["4", "4", "0", "5", "5", "5", "1"]);
  await expect(page.locator(".near-side .player")).toHaveText("YOU");

  await button(page, "HINT").click();
  await expect(page.locator(".advice")).toContainText("PIT 6");
  await play(page, "6");
  await expect(page.locator(".advice")).toHaveText("");

  await waitForTurn(page);
  await page.evaluate(SHOW_ORIGINAL);
  await expect(button(page, "Hint")).toBeVisible();
  await page.evaluate(TRANSLATE);
  await playToTheEnd(page);
  await expect(status(page)).toContainText(/(WINS?|DRAW,) \d+–\d+\.$/);
  await expect(resultPanel(page)).toBeVisible();
});

/** Imitates Safari's rate limit on history changes. Setting `refusing` rejects every change. */
const LIMIT_HISTORY = `{
  const times = [];
  window.refusals = 0;
  for (const name of ["pushState", "replaceState"]) {
    const usual = history[name].bind(history);
    history[name] = (...given) => {
      const recent = times.filter((time) => time > Date.now() - 10_000);
      if (window.refusing || recent.length >= 100) throw (refusals++, new DOMException("", "SecurityError"));
      times.push(Date.now());
      usual(...given);
    };
  }
}`;

test("a held arrow key stays within Safari's limit on history changes, and the address catches up", async ({
  page,
}) => {
  await page.addInitScript(LIMIT_HISTORY);
  await page.goto(`./#/replay?moves=${WON}`);
  await expect(board(page)).toBeVisible();
  for (const key of ["ArrowRight", "ArrowLeft", "ArrowRight"])
    for (let step = 0; step < 47; step++) await page.keyboard.press(key);
  await expect(page).toHaveURL(/at=47$/);
  expect(await page.evaluate("refusals")).toBe(0);
});

test("Cancel stays on the page when the browser refused the editor's history entry", async ({
  page,
}) => {
  await page.addInitScript(LIMIT_HISTORY);
  await page.goto("./#/rules");
  await page.goto("./#/analysis?moves=3");
  await page.evaluate("window.refusing = true");
  await button(page, "Copy a board").click();
  await button(page, "Cancel").click();
  await play(page, "6");
  await page.evaluate("window.refusing = false");
  await expect(page).toHaveURL(/analysis\?moves=36$/);
});

test.describe(() => {
  test.use({ settingChanges: { sound: true } });

  test("no sound is queued on a suspended audio context, and a press resumes it", async ({
    page,
  }) => {
    await page.addInitScript(`{
      window.sound = { state: "suspended", notes: 0, resumes: 0 };
      const { prototype } = AudioContext, usual = prototype.createOscillator;
      Object.defineProperty(prototype, "state", { get: () => sound.state });
      prototype.resume = async () => { sound.resumes++ };
      prototype.createOscillator = function () { return sound.notes++, usual.call(this) };
    }`);
    await page.goto("./#/?first=north");
    await waitForTurn(page);
    expect(await page.evaluate("sound")).toMatchObject({ notes: 0, resumes: 0 });
    await page.locator(".status").click();
    expect(await page.evaluate("sound.resumes")).toBe(1);
    await page.evaluate("sound.state = 'running'");
    await page.locator(".pit.playable").first().click();
    await expect.poll(() => page.evaluate("sound.notes")).toBeGreaterThan(0);
  });
});

test("no field is so small that an iPhone would zoom in on it", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const expectLargeFields = async () => {
    const fields = page.locator("select, textarea, input[type=text]");
    await expect(fields.first()).toBeVisible();
    const sizes = await fields.evaluateAll((all) =>
      all.map((it) => parseFloat(getComputedStyle(it).fontSize)),
    );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  };
  await page.goto("./#/rules");
  await expectLargeFields();
  await page.goto("./#/analysis");
  for (const opener of ["Paste", "Share", "Copy a board"]) {
    await button(page, opener).click();
    await expectLargeFields();
    await page.keyboard.press("Escape");
  }
});

for (const [shape, viewport, insets] of [
  ["upright", { width: 390, height: 844 }, { top: 47, bottom: 34, left: 0, right: 0 }],
  ["on its side", { width: 844, height: 390 }, { top: 0, bottom: 21, left: 47, right: 47 }],
] as const) {
  test(`on an iPhone ${shape}, no control lies under the notch or the home bar`, async ({
    page,
    context,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto("./");
    await expect(page.locator("meta[name=viewport]")).toHaveAttribute("content", /fit=cover/);
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const expectClear = async (selector: string) => {
      await expect(page.locator(selector).first()).toBeVisible();
      const covered = () =>
        page.locator(selector).evaluateAll((all, insets) => {
          const isCovered = ({ top, bottom, left, right, width }: DOMRect) =>
            width > 0 &&
            (top < insets.top ||
              left < insets.left ||
              bottom > innerHeight - insets.bottom + 0.5 ||
              right > innerWidth - insets.right);
          return all
            .filter((it) => isCovered(it.getBoundingClientRect()))
            .map((it) => it.outerHTML);
        }, insets);
      await expect.poll(covered).toEqual([]);
    };
    await waitForTurn(page);
    await expectClear(".masthead a, .masthead button, .table button");
    await button(page, "Menu").click();
    await expectClear("dialog[open]");
  });
}

test.describe(() => {
  test.use({ settingChanges: { theme: "light" } });

  test("the light theme opts out of a browser's automatic dark mode", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light only");
  });
});

for (const [device, touchPoints, isShared] of [
  ["a Mac's Dock", 0, false],
  ["an iPhone's home screen", 5, true],
] as const) {
  test(`from ${device}, a backup is ${isShared ? "shared" : "downloaded"}`, async ({ page }) => {
    await page.addInitScript(`Object.defineProperties(navigator, {
      standalone: { value: true },
      maxTouchPoints: { value: ${touchPoints} },
      share: { value: async ({ files }) => { window.outcome = "shared " + files[0].name } },
    });
    HTMLAnchorElement.prototype.click = () => { window.outcome = "downloaded" };`);
    await prefillStorage(page.context(), finishedGames(1));
    await page.goto("./#/history");
    await button(page, "Save a backup").click();
    await expect
      .poll(() => page.evaluate("window.outcome"))
      .toBe(isShared ? "shared mancala-backup.json" : "downloaded");
  });
}
