// A tour of every page and sheet. It finds controls by message id, so it works in any language.

import { type Page, expect } from "@playwright/test";

import { Language } from "../scripts/browser/language.ts";
import { LANGUAGES } from "../scripts/languages.ts";
import {
  INVITATION,
  JUST_NOW,
  LOST,
  OWARE_LOST,
  WON,
  button,
  finishedGames,
  openSheet,
  play,
  savedGame,
  solvedDailies,
  waitForTurn,
} from "./driver.ts";
import { playSolution } from "./solutions.ts";

export const languages = [...LANGUAGES].map(([code, source]) => new Language(code, source));

const MISTAKE = "#/review?position=6,22,22,1,0,0,0,0,2,0,0,0,0,0,1&moves=6&level=classic";
const CHALLENGE = "#/challenge?level=beginner&id=317fc44a20a5&moves=6215364565646654465";

export const TOUR_STORAGE = {
  ...finishedGames(5),
  puzzles: solvedDailies([1]),
  current: savedGame(WON, [25, 23], { ended: JUST_NOW }),
};

/** Calls `inspect` at each screen. The browser must start with TOUR_STORAGE in its storage. */
export async function tour(
  page: Page,
  language: Language,
  inspect: (name: string) => Promise<void>,
) {
  const press = (id: string) => button(page, language.say(id)).last().click();
  const choose = (id: string) =>
    page
      .getByRole("radio", { name: language.say(id), exact: true })
      .first()
      .check();
  const waitFor = (selector: string) => page.locator(selector).first().waitFor();
  const close = async () => {
    await page.keyboard.press("Escape");
    await expect.poll(() => page.evaluate("navigation.canGoForward")).toBe(true);
  };
  const steps: [string, string?, (() => Promise<unknown>)?][] = [
    ["result", "#/", () => waitFor(".ending")],
    ["menu", undefined, () => press("menu")],
    ["keys", undefined, () => close().then(() => page.keyboard.press("?"))],
    ["levels", undefined, () => close().then(() => openSheet(page))],
    ["Oware chosen", undefined, () => choose("game-oware")],
    [
      "house rules",
      undefined,
      () => choose("game-kalah").then(() => page.locator("summary").click()),
    ],
    ["friend here", undefined, () => choose("sheet-mode-beside")],
    ["friend by link", undefined, () => choose("sheet-mode-by-link")],
    [
      "turn to send",
      undefined,
      () =>
        press("sheet-start")
          .then(() => waitFor(".send"))
          .then(() => play(page, "1"))
          .then(() => waitFor(".share")),
    ],
    ["challenge", CHALLENGE, () => waitFor(".offer")],
    ["play", "#/?level=classic", () => play(page, "3").then(() => waitForTurn(page))],
    ["hint", undefined, () => press("hint").then(() => waitFor(".advice .aside"))],
    ["faces", undefined, () => page.locator(".own").click()],
    ["question", undefined, () => close().then(() => press("set-up"))],
    [
      "short rules",
      "#/?sowing=avalanche",
      () => press("sheet-abandon-yes").then(() => press("variant-avalanche")),
    ],
    ["greeting", INVITATION, () => waitFor("dialog")],
    ["live", undefined, () => press("links-accept").then(() => waitFor("[data-live=offline]"))],
    ["live link", undefined, () => press("links-link")],
    ["reactions", undefined, () => close().then(() => press("react"))],
    ["name", undefined, () => close().then(() => page.locator(".own").click())],
    ["which player", undefined, () => press("live-change-seat")],
    ["rules", "#/rules"],
    ["tips", "#/tips"],
    ["lesson", "#/lesson"],
    ["course", "#/learn"],
    ["step's tip", "#/learn?idea=block"],
    ["step's puzzle", "#/learn?idea=spoil&at=1"],
    ["Oware's rules", "#/rules?game=oware"],
    ["Oware's tips", "#/tips?game=oware"],
    ["Oware's lesson", "#/lesson?game=oware&at=4"],
    [
      "Oware's review",
      `#/review?game=oware&moves=${OWARE_LOST}&level=classic`,
      () => waitFor("[data-accuracy]"),
    ],
    ["install", "#/install"],
    ["history", "#/history", () => waitFor(".games")],
    ["replay", `#/replay?moves=${WON}&at=9`],
    ["review", `#/review?moves=${LOST}&level=classic`, () => waitFor("[data-accuracy]")],
    ["mistake", `${MISTAKE}&at=1`, () => waitFor(".card .idea")],
    ["retry", `${MISTAKE}&at=1&retry=yes`],
    ["analysis", "#/analysis?seeds=2&moves=1", () => waitFor("[data-exact=true]")],
    ["share", undefined, () => press("links-share").then(() => choose("share-practice"))],
    ["editor", "#/analysis", () => press("study-copy-board")],
    ["solver", "#/solver"],
    ["puzzles", "#/puzzles", () => waitFor(".packs")],
    ["daily's ending", "#/puzzles", () => playSolution(page).then(() => waitFor(".week"))],
    ["practice", "#/practice"],
    ["broken link", "#/analysis?moves=33"],
  ];
  for (const [name, address, act] of steps) {
    if (address) {
      await page.goto("about:blank");
      await page.goto(`./${address}`);
      await page.locator("h1").waitFor({ state: "attached" });
    }
    await act?.();
    await inspect(name);
  }
}
