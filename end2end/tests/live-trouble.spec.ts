// Live games when the relay or the network fails.

import { randomBytes } from "node:crypto";

import type { Page } from "@playwright/test";

import { button, play } from "../driver.ts";
import {
  NO_LIMITS,
  connection,
  expectConnected,
  invite,
  startLiveGame,
  topicOf,
} from "../relay.ts";
import { expect } from "./fixtures.ts";
import { expectMoves, playTurn, test } from "./live-fixtures.ts";

const notSent = (page: Page) => page.getByText("Not sent yet.");
const turnLink = (page: Page) => page.getByRole("textbox", { name: "Link", exact: true });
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
    await Promise.all([page.waitForResponse(/firebase=no/), play(page, "1")]);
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
  await guest.goto(await turnLink(page).inputValue());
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
