// Live games when the relay or the network fails.

import { randomBytes } from "node:crypto";

import type { Page } from "@playwright/test";

import { board, button, play, resultPanel } from "../driver.ts";
import {
  BATCHING,
  KEEP_STREAM,
  NO_LIMITS,
  connection,
  expectConnected,
  expectSeen,
  invite,
  join,
  posting,
  returnJustAfter,
  startLiveGame,
  topicOf,
} from "../relay.ts";
import { expect, installClock, openHistory } from "./fixtures.ts";
import {
  expectMoves,
  finishedGames,
  friendGame,
  playTurn,
  resign,
  test,
  turnLink,
} from "./live-fixtures.ts";

const notSent = (page: Page) => page.getByText("Not sent yet.");
const expectOffline = (page: Page) =>
  expect(connection(page)).toHaveAttribute("data-live", "offline");

for (const hasCache of [true, false]) {
  test(`the relay is killed, and restarted ${hasCache ? "with" : "without"} its cache`, async ({
    page,
    guest,
    relay,
  }, testInfo) => {
    const flags = [...NO_LIMITS, ...(hasCache ? ["--cache-file", testInfo.outputPath("db")] : [])];
    await relay.start(...flags);
    const link = await startLiveGame(page, guest);
    await guest.goto("about:blank");
    await posting(page, () => play(page, "1"));
    await relay.kill();
    await expectOffline(page);
    await relay.start(...flags);
    await guest.goto(link);
    await expectMoves(guest, "1");

    await relay.kill();
    await play(guest, "1");
    await expect(notSent(guest)).toBeVisible();
    await guest.reload();
    await expect(notSent(guest)).toBeVisible();
    await relay.start(...flags);
    await expectMoves(page, "11");
    await expect(turnLink(guest)).toHaveCount(0);
  });
}

test("a 429 on a post and on the stream only delays the game", async ({ page, guest, relay }) => {
  const link = await startLiveGame(page, guest);
  await relay.start(
    "--visitor-request-limit-burst",
    "6",
    "--visitor-request-limit-replenish",
    "1h",
  );
  await expectConnected(page);
  await expect.poll(async () => (await fetch(`${relay.url}/spend/json?poll=1`)).status).toBe(429);
  const refused = (player: Page, address: RegExp) =>
    player.waitForResponse((answer) => address.test(answer.url()) && answer.status() === 429);

  await Promise.all([refused(page, /firebase=no/), play(page, "1")]);
  await expect(notSent(page)).toBeVisible();
  await Promise.all([refused(guest, /sse/), guest.goto(link).then(() => guest.reload())]);
  await expectOffline(guest);
  await relay.start(...NO_LIMITS);
  await expectMoves(guest, "1");
  await playTurn(guest, "1", page);
});

test("a refused post is tried again while the stream stays open", async ({ page, guest }) => {
  await startLiveGame(page, guest);
  const headers = { "access-control-allow-origin": "*" };
  const refuse = (code: number) =>
    page.route(/firebase=no/, (route) => route.fulfill({ status: 429, headers, json: { code } }));
  await refuse(42901);
  await play(page, "1");
  await expect(notSent(page)).toBeVisible();
  await expectOffline(page);
  await page.unrouteAll();
  await expectMoves(guest, "1");

  await playTurn(guest, "1", page);
  await refuse(42908);
  await play(page, "26");
  await expect(page.getByText("No more live moves today.")).toBeVisible();
  await guest.goto(await turnLink(page).inputValue());
  await expectMoves(guest, "1126");
});

test("one player is offline for several turns, which go by link, and then is live again", async ({
  page,
  guest,
}) => {
  await startLiveGame(page, guest);
  await guest.context().setOffline(true);
  await expectOffline(guest);
  for (const [ours, theirs] of [
    ["1", "1"],
    ["26", "6"],
  ]) {
    await play(page, ours);
    await button(page, "Link").click();
    await guest.goto(await turnLink(page).inputValue());
    await page.keyboard.press("Escape");
    await play(guest, theirs);
    await expect(notSent(guest)).toBeVisible();
    if (ours === "1") await page.goto(await turnLink(guest).inputValue());
  }
  await guest.context().setOffline(false);
  await expectMoves(page, "11266");
  await expect(notSent(guest)).toHaveCount(0);
});

test("an invitation works while the relay is down, and an unsent turn is sent from any page @everyday", async ({
  page,
  guest,
  relay,
}) => {
  await relay.kill();
  await invite(page);
  await page.keyboard.press("Escape");
  await play(page, "1");
  await join(guest, await turnLink(page).inputValue());
  await play(guest, "1");
  await guest.getByRole("link", { name: "Puzzles" }).click();
  await relay.start(...NO_LIMITS);
  await expectMoves(page, "11");
});

test("junk, floods, repeats and wrong order change nothing", async ({ page, guest, relay }) => {
  const link = await startLiveGame(page, guest);
  await playTurn(page, "1", guest);
  await playTurn(guest, "1", page);
  const real = (await relay.messages(link)).reverse();
  const changed = real.map((it) => it.slice(0, 20) + (it[20] === "A" ? "B" : "A") + it.slice(21));
  const flood = Array.from({ length: 300 }, (_, size) => randomBytes(size * 9).toString("base64"));
  for (const body of ["<img src=x>", "{}", link, ...real, ...changed, ...flood, ...real])
    await fetch(`${relay.url}/${topicOf(link)}`, { method: "POST", body });

  await guest.reload();
  await playTurn(page, "26", guest);
  await playTurn(guest, "6", page);
  for (const player of [page, guest]) await expect(player.getByRole("dialog")).toHaveCount(0);
});

test("a turn that a batching relay has not cached yet reaches a friend who comes back @everyday", async ({
  page,
  guest,
  relay,
}, testInfo) => {
  await relay.start(...NO_LIMITS, "--cache-file", testInfo.outputPath("db"), ...BATCHING);
  const link = await startLiveGame(page, guest);
  await returnJustAfter(guest, link, page, () => play(page, "1"));
  // The sender leaves, so that only the relay can deliver the turn.
  await page.close();
  await expectMoves(guest, "1");
});

test("a resignation that the relay forgot is sent again from any page, the next day", async ({
  page,
  guest,
  relay,
}) => {
  const home = page.url();
  await startLiveGame(page, guest);
  await guest.goto("about:blank");
  await posting(page, () => resign(page));
  await expectSeen(page, false);
  await page.goto("about:blank");
  await relay.start(...NO_LIMITS);

  await installClock(page, Date.now() + 86_400_000);
  await posting(page, () => page.goto(`${home}#/rules`));
  await page.close();
  await guest.goto(home);
  const result = friendGame(guest, "You win: Ana resigned");
  await expect(result).toBeVisible();
  await guest.reload();
  await result.click();
  await expect(resultPanel(guest)).toContainText("Games won: You 1, Ana 0");
  await guest.goBack();
  await expect(button(guest, "Play a friend")).toBeVisible();
  await expect(result).toHaveCount(0);
});

test("a turn that has gone unseen for 13 hours is offered as a link", async ({ page, guest }) => {
  const link = await startLiveGame(page, guest);
  await guest.goto("about:blank");
  await posting(page, () => play(page, "1"));
  await expect(connection(page)).toContainText("Sent · Bo was");
  await installClock(page, Date.now() + 13.5 * 3_600_000);
  await page.reload();
  await expect(connection(page)).toContainText("Not seen · Bo was active 13 hours ago");
  await expect(turnLink(page)).toBeVisible();
  await guest.goto(link);
  await expectSeen(page);
  await expect(turnLink(page)).toHaveCount(0);
});

test("two resignations that cross are one draw, in both histories and scores", async ({
  page,
  guest,
}) => {
  await startLiveGame(page, guest);
  await guest.context().setOffline(true);
  await expectOffline(guest);
  for (const player of [page, guest]) {
    await resign(player);
    await expect(resultPanel(player)).toContainText("You resigned");
  }
  await guest.context().setOffline(false);
  for (const player of [page, guest]) {
    await expect(resultPanel(player)).toContainText(/A draw: both resignedGames won: You 0, \w+ 0/);
    await expectSeen(player);
  }
  for (const player of [page, guest]) {
    await openHistory(player);
    await expect(finishedGames(player)).toHaveText([/^A draw: both resigned/]);
  }
});

test("a stream that does not echo a move is reopened", async ({ page, guest }) => {
  await page.addInitScript(KEEP_STREAM);
  await page.reload();
  const polled = page.waitForResponse(/poll=1/);
  await startLiveGame(page, guest);
  await polled;
  await page.evaluate("stream.close()");
  await playTurn(page, "1", guest);
  await play(guest, "1");
  // This wait is shorter than the silence after which any stream is reopened.
  await expect(board(page)).toHaveAttribute("data-moves", "11", { timeout: 30_000 });
});

test("a resignation arrives although its tab is closed at once", async ({ page, guest }) => {
  await page.addInitScript(`{
    const { fetch } = window;
    window.fetch = (url, options) => {
      if (options?.method === "POST") window.isKeptAlive = options.keepalive;
      return fetch(url, options);
    };
  }`);
  await page.reload();
  await startLiveGame(page, guest);
  expect(await page.evaluate("isKeptAlive")).toBe(true);
  await Promise.all([page.waitForRequest(/firebase=no/), resign(page)]);
  await page.close();
  await expect(resultPanel(guest)).toContainText("You win: Ana resigned");
});
