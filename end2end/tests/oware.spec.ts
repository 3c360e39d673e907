// Oware, from choosing it to reviewing a game.

import type { Page } from "@playwright/test";

import {
  JUST_NOW,
  OWARE_LOST,
  board,
  button,
  levelButton,
  openSheet,
  play,
  playToTheEnd,
  playablePits,
  prefillStorage,
  resultPanel,
  savedGame,
  waitForTurn,
} from "../driver.ts";
import { choose, expect, ideaLink, openHistory, test, verdict } from "./fixtures.ts";

const practise = (page: Page, position: string) =>
  page.goto(`./#/?game=oware&level=classic&position=${position}`);

test("Oware is chosen by its picture, played to the end and kept in the history @everyday", async ({
  page,
}) => {
  const engines: string[] = [];
  page.on("worker", (worker) => engines.push(/(\w+)-\w+\.js/.exec(worker.url())?.[1] ?? ""));
  await page.goto("./");
  await openSheet(page);
  await choose(page, "Oware");
  await levelButton(page, "Expert").click();
  await expect(page.locator(".opponent")).toContainText("Computer · Oware");
  await play(page, "3");
  await waitForTurn(page);
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-position", /^<6,0,0,/);
  await playToTheEnd(page);
  await expect(resultPanel(page)).toContainText("Expert wins");
  expect(new Set(engines)).toEqual(new Set(["oware"]));

  await button(page, "Play again").click();
  await expect(page.locator(".opponent")).toContainText("Oware");
  await openHistory(page);
  await expect(page.locator(".games")).toContainText("Oware");
});

test("a French first visit offers awalé, and an English one does not", async ({ page }) => {
  await page.goto("./");
  await waitForTurn(page);
  await expect(page.locator(".offer")).toHaveCount(1);
  await page.goto("./#/?lang=fr");
  await page.getByRole("link", { name: /awalé/ }).click();
  await expect(page.locator(".opponent")).toContainText("Awalé");
  await expect(page.locator(".offer a")).toHaveAttribute("href", "#/lesson?game=oware");
});

test("a pit that cannot feed the empty row says why @everyday", async ({ page }) => {
  await practise(page, "6,19,20,3,1,0,1,4,0,0,0,0,0,0,0");
  await expect(playablePits(page)).toHaveCount(1);
  await expect(page.locator(".brief")).toHaveText("Their row is empty, so you must feed it.");
  await page.locator("[data-hole=s1]").hover();
  await expect(page.locator("[data-hole=s1] .tag")).toHaveText("Cannot reach");
});

test("a grand slam is still explained after the reply", async ({ page }) => {
  await practise(page, "6,18,19,2,1,3,0,0,2,1,2,0,0,0,0");
  await play(page, "6");
  await expect(board(page)).toHaveAttribute("data-moves", /^6.$/);
  await expect(page.locator(".brief")).toContainText("Grand slam");
});

test("a repetition ends the game, and the result says so", async ({ page }) => {
  await practise(page, "6,23,23,0,0,0,0,0,1,0,0,0,0,0,1");
  await playToTheEnd(page);
  await expect(resultPanel(page)).toContainText("The same board came twice");
});

test("a win has its own crown, and counts in Wins", async ({ page, context }) => {
  const won = savedGame(OWARE_LOST, [39, 9], {
    game: "oware",
    first: "north",
    opponent: "master",
    ended: JUST_NOW,
  });
  await prefillStorage(context, { current: won, "game:abc": won });
  await page.goto("./");
  await expect(page.locator("[data-wins]")).toHaveAttribute("data-wins", "1");
  await openHistory(page);
  await expect(page.locator(".trophies .held")).toHaveCount(1);
  await choose(page, "Kalah");
  await expect(page.locator(".trophies .held")).toHaveCount(0);
});

test("a review names an idea, asks for the better move and leads to the tip", async ({ page }) => {
  await page.goto(`./#/review?game=oware&level=classic&moves=${OWARE_LOST}`);
  await expect(page.locator("[data-accuracy]")).toBeVisible();
  await expect(button(page, "Look deeper")).toHaveCount(0);
  await expect(page.locator("[data-cost]").first()).toHaveAttribute("data-exact", "false");
  await button(page, "Try it yourself").click();
  await button(page, /^Show/).first().click();
  await expect(verdict(page)).toContainText("looks best");
  await ideaLink(page).click();
  await expect(page.getByRole("heading", { name: "Tips for winning at Oware" })).toBeVisible();
});

test("the lesson leads to a first game of Oware", async ({ page }) => {
  await page.goto("./#/lesson?game=oware");
  for (const pit of ["", "5", "5", "5", "5"]) {
    await play(page, pit);
    await button(page, "Next").click();
  }
  await play(page, "6");
  await page.locator("a.next").click();
  await expect(page.locator(".opponent")).toContainText("Gentle");
  await expect(page.locator(".opponent")).toContainText("Oware");
  await expect(page.locator(".offer")).toHaveCount(0);
});

test("a puzzle of the pack refutes a wrong move, and counts once it is solved", async ({
  page,
}) => {
  await page.goto("./#/puzzles?game=oware");
  await expect(verdict(page)).toContainText("Win in one move.");
  await play(page, "4");
  await expect(verdict(page)).toContainText("Pit 4 does not win.");
  await play(page, "6");
  await expect(page.getByRole("link", { name: /^Oware/ })).toContainText("1 of 80 solved");
});

test("Solve a board gives Oware's move, and does not call it proven", async ({ page }) => {
  await page.goto("./#/?game=oware");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Solve a board" }).click();
  await expect(page.getByRole("radio", { name: "Oware" })).toBeChecked();
  await button(page, "Solve").click();
  await expect(page.locator("main")).toContainText("Not proven");
  await expect(page).toHaveURL(/game=oware/);
});
