// Live games between two browsers, through a working relay.

import jsqr from "jsqr";

import {
  OWARE_LOST,
  RANDOM_BOARD,
  WON,
  WON_TURNS,
  board,
  button,
  moves,
  play,
  resultPanel,
} from "../driver.ts";
import { expectConnected, expectSeen, invite, startLiveGame, topicOf } from "../relay.ts";
import { axeViolations } from "./axe.ts";
import { choose, expect, installClock, openHistory, waitForStepBack } from "./fixtures.ts";
import {
  expectMoves,
  finishedGames,
  friendGame,
  playPage,
  playTurn,
  resign,
  test,
} from "./live-fixtures.ts";

test("a whole game and a rematch, of which the relay can read nothing @everyday", async ({
  page,
  guest,
  relay,
}) => {
  for (const player of [page, guest]) await player.setViewportSize({ width: 375, height: 553 });
  const link = await startLiveGame(page, guest);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await guest.locator(".own").click();
  await guest.getByRole("textbox", { name: "Your name" }).fill("<i>Bo</i>");
  await guest.keyboard.press("Enter");
  await expect(page.locator(".opponent")).toContainText("<i>Bo</i>");
  await expect(page).toHaveTitle(/^Your move/);
  await expect(guest).toHaveTitle(/^Live game/);

  for (const [index, turn] of WON_TURNS.entries()) await play(index % 2 ? guest : page, turn);
  await expect(resultPanel(guest)).toContainText("Ana wins25–23Games won: You 0, Ana 1");
  await button(guest, "Rematch").click();
  await expect(resultPanel(page)).toContainText("<i>Bo</i> wants a rematch.");
  await expect(button(page, "Accept the rematch")).toBeInViewport({ ratio: 1 });
  await button(page, "Accept the rematch").click();
  await expectMoves(guest, "");
  await playTurn(guest, "1", page);
  await expect(page.getByText("Games won: You 1, <i>Bo</i> 0")).toBeVisible();

  const seen = (await relay.messages(link)).map((it) => Buffer.from(it, "base64").toString());
  expect(seen.length).toBeGreaterThan(20);
  expect(seen.filter((it) => /Ana|moves=|turn/.test(it))).toEqual([]);
  for (const player of [page, guest]) {
    await openHistory(player);
    const finished = finishedGames(player);
    await expect(finished).toHaveCount(1);
    await finished.getByRole("link", { name: "Review" }).click();
    await expect(player).toHaveURL(new RegExp(`#/review.*${WON}`));
    expect(player.url()).not.toContain(topicOf(link));
  }
  await guest.goto(link);
  await expectMoves(guest, "1");
});

test("the invitation has its link as a QR code, which is fetched only then @everyday", async ({
  page,
  relay,
}) => {
  const fetched = () => page.evaluate<string>("performance.getEntries().map(it => it.name).join()");
  await play(page, "3");
  expect(await fetched()).not.toMatch(new RegExp(`qr-|${relay.url}/`));
  const link = await invite(page);
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
  const pixels = await page.locator("qr-code img").evaluate(async (picture: HTMLImageElement) => {
    await picture.decode();
    const canvas = new OffscreenCanvas(300, 300).getContext(
      "2d",
    ) as OffscreenCanvasRenderingContext2D;
    canvas.drawImage(picture, 0, 0, 300, 300);
    return [...canvas.getImageData(0, 0, 300, 300).data];
  });
  expect(jsqr(new Uint8ClampedArray(pixels), 300, 300)?.data).toBe(link);
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(page.getByText("Waiting for your friend.")).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
});

test("the security policy allows the relay and no other origin", async ({
  page,
  relay,
  baseURL,
}) => {
  const allowed = async () => {
    const policy = page.locator("meta[http-equiv=Content-Security-Policy]");
    return (await policy.getAttribute("content"))?.match(/connect-src[^;]*|\w+:\/\//g);
  };
  expect(await allowed()).toEqual([`connect-src 'self' ${relay.url}`]);
  await page.goto(baseURL ?? "");
  expect(await allowed()).toEqual(["connect-src 'self'"]);
});

test("a player resigns, and the same random board is played again", async ({ page, guest }) => {
  await startLiveGame(page, guest, async () => {
    await page.getByText("More options").click();
    await choose(page, RANDOM_BOARD);
  });
  const start = await board(page).getAttribute("data-position");
  await button(guest, "Resign").click();
  await button(guest, "Cancel").click();
  await waitForStepBack(guest);
  await button(page, "Resign").click();
  await resign(guest);
  await expect(resultPanel(page)).toContainText("You win: Bo resigned");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await waitForStepBack(page);
  await page.reload();
  await button(page, "Rematch, same board").click();

  await playPage(guest);
  await friendGame(guest, "Ana wants a rematch on the same board.").click();
  await button(guest, "Accept the rematch").click();
  await expect(board(page)).toHaveAttribute("data-position", `${start}n`);
  await openHistory(guest);
  await expect(guest.getByText("You resigned · Ana (live)")).toBeVisible();
});

test("a move and a resignation are announced on any page, with a sound", async ({
  page,
  guest,
}) => {
  await guest.addInitScript(`{
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) { window.notes++; start.call(this, time) };
  }`);
  await startLiveGame(page, guest);
  await button(guest, "Sound").click();
  await guest.getByRole("link", { name: "Puzzles" }).click();
  await expect(guest).toHaveTitle(/^Puzzles/);
  const notes = () => guest.evaluate<number>("notes");
  const before = await notes();
  await play(page, "1");
  await expect(guest).toHaveTitle(/^Your move with Ana/);
  await expect.poll(notes).toBe(before + 4);
  await resign(page);
  await expect(guest.getByText("You win: Ana resigned")).toBeVisible();
  await expect(guest).toHaveTitle(/^You win: Ana resigned/);
  await expect.poll(notes).toBe(before + 8);
  await guest.getByRole("link", { name: "You win: Ana resigned" }).click();
  await expect(resultPanel(guest)).toBeVisible();
});

test("the screen is kept awake only while a game is in view and unfinished", async ({
  page,
  guest,
}) => {
  await guest.addInitScript(`{
    window.locks = 0;
    WakeLock.prototype.request = async () => (window.locks++, { release: () => window.locks-- });
  }`);
  const expectLocks = (count: number) => expect.poll(() => guest.evaluate("locks")).toBe(count);
  await startLiveGame(page, guest);
  await expectLocks(1);
  await playPage(guest);
  await expectLocks(0);
  await friendGame(guest, "Waiting for Ana").click();
  await expectLocks(1);
  await resign(page);
  await expectLocks(0);
});

test("a rematch is offered later from the history, declined, offered again and withdrawn", async ({
  page,
  guest,
}) => {
  await startLiveGame(page, guest);
  await resign(guest);
  await expectSeen(guest);
  await installClock(page, Date.now() + 2 * 3_600_000);
  await playPage(page);
  await page.reload();
  await openHistory(guest);
  await finishedGames(guest).getByRole("link", { name: "Rematch" }).click();
  await expect(resultPanel(guest)).toContainText("Ana has been asked for a rematch.");

  await expect(button(page, "Play a friend")).toBeVisible();
  await friendGame(page, "Bo wants a rematch.").click();
  await button(page, "No, thanks").click();
  await expect(resultPanel(guest)).toContainText("Ana said no to a rematch.");
  await playPage(page);
  await expect(page.locator(".friend-games")).toHaveCount(0);

  await button(guest, "Rematch").click();
  await friendGame(page, "Bo wants a rematch.").click();
  await button(guest, "Cancel the request").click();
  await expect(resultPanel(page)).toContainText("Bo no longer wants a rematch.");
  await expect(button(page, "Accept the rematch")).toHaveCount(0);
});

test("two tabs of one player show one game, and post each turn once", async ({
  page,
  context,
  guest,
  relay,
}) => {
  const link = await startLiveGame(page, guest);
  const second = await context.newPage();
  await second.goto(link);
  await expectConnected(second);
  for (const [tab, ours, theirs] of [
    [page, "1", "1"],
    [second, "26", "6"],
  ] as const) {
    await playTurn(tab, ours, guest);
    await playTurn(guest, theirs, page);
    await expectMoves(second, await moves(page));
  }
  await expect(second.getByRole("dialog")).toHaveCount(0);
  // Two greetings and four turns. One message may be repeated if two cross.
  expect((await relay.messages(link)).length).toBeLessThanOrEqual(7);
});

test("a live game of Oware follows its rules on both boards", async ({ page, guest }) => {
  await startLiveGame(page, guest, () => choose(page, "Oware"));
  for (const [index, pit] of OWARE_LOST.split("").entries())
    await play(index % 2 ? guest : page, pit);
  for (const player of [page, guest])
    await expect(resultPanel(player)).toContainText("each side kept its own row");
  await expect(resultPanel(guest)).toContainText("You win");
});
