// Who gets which seat in a live game: the guest, a player's second browser, and a watcher.

import type { Page } from "@playwright/test";

import { button, play, playablePits, resultPanel } from "../driver.ts";
import { NO_LIMITS, connection, expectConnected, invite, join, startLiveGame } from "../relay.ts";
import { axeViolations } from "./axe.ts";
import { expect, openHistory, status, waitForStepBack } from "./fixtures.ts";
import { expectMoves, playPage, playTurn, resign, test } from "./live-fixtures.ts";

const nameField = (page: Page) => page.getByRole("textbox", { name: "Your name" });

function watchPosts(page: Page): string[] {
  const posts: string[] = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  return posts;
}

test("the guest is greeted, reads the rules, comes back and keeps their name @everyday", async ({
  page,
  guest,
}) => {
  await guest.setViewportSize({ width: 375, height: 553 });
  await guest.goto(await invite(page));
  const greeting = guest.getByRole("dialog", { name: "Ana invites you to Mancala" });
  await expect(greeting).toContainText("Standard rules. No hints. You move second.");
  await expect(button(guest, "Let's play")).toBeInViewport({ ratio: 1 });
  expect(await axeViolations(guest)).toEqual([]);
  await nameField(guest).fill("Bo");
  await greeting.getByText("How to play").click();
  await greeting.getByRole("link").first().click();
  await expect(guest).toHaveURL(/#\/rules/);

  await playPage(guest);
  await guest.getByRole("link", { name: "Ana invites you to Mancala" }).click();
  await expect(nameField(guest)).toHaveValue("Bo");
  await button(guest, "Let's play").click();
  await expect(page.locator(".opponent")).toContainText("Bo");
  await playPage(guest);
  await button(guest, "Play a friend").click();
  await expect(nameField(guest)).toHaveValue("Bo");
});

test("the host opens her own invitation in a second browser before the friend joins", async ({
  page,
  guest,
  otherBrowser,
}) => {
  const link = await invite(page);
  const laptop = await otherBrowser();
  await laptop.goto(link);
  await button(laptop, "I am Ana").click();
  await play(laptop, "1");
  await expectMoves(page, "1");
  await expect(connection(page)).toContainText("Invitation, not opened yet");

  await guest.goto(link);
  await button(guest, "Let's play").click();
  await playTurn(guest, "1", laptop);
});

test("the host opens the game in a second browser, and both browsers play it", async ({
  page,
  guest,
  otherBrowser,
}) => {
  const link = await startLiveGame(page, guest);
  await playTurn(page, "1", guest);
  await playTurn(guest, "1", page);
  const laptop = await otherBrowser();
  await laptop.goto(link);
  await expect(button(laptop, "I am Bo")).toBeVisible();
  await button(laptop, "I am Ana").click();
  await expect(status(laptop)).toContainText("Your move.");
  await playTurn(laptop, "26", page);
  await expect(page.getByText("Your side moved in another browser.")).toBeVisible();
  await playTurn(guest, "6", laptop);
  for (const player of [page, guest, laptop]) {
    await player.reload();
    await expectMoves(player, "11266");
    await expect(player.getByRole("dialog")).toHaveCount(0);
  }
});

test("a stranger who opens the invitation after the relay has forgotten it takes nobody's seat", async ({
  page,
  guest,
  otherBrowser,
  relay,
}) => {
  const link = await startLiveGame(page, guest);
  await playTurn(page, "1", guest);
  for (const player of [page, guest]) await player.goto("about:blank");
  await relay.start(...NO_LIMITS);
  const stranger = await otherBrowser();
  await join(stranger, link, "Cy");
  await page.goto(link);
  await expect(button(stranger, "I am Bo")).toBeVisible();
  await button(stranger, "Just watch").click();
  await expect(page.locator(".opponent")).toContainText("Bo");
  await guest.goto(link);
  await playTurn(guest, "1", stranger);
});

test("the invitation leads back into a series whose latest game was deleted", async ({
  page,
  guest,
}) => {
  const link = await startLiveGame(page, guest);
  await resign(guest);
  await button(guest, "Rematch").click();
  await button(page, "Accept the rematch").click();
  await playTurn(guest, "2", page);
  await openHistory(page);
  await button(page, /^Delete/)
    .first()
    .click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Delete/ })
    .click();
  await waitForStepBack(page);
  await page.goto(link);
  await expectMoves(page, "2");
  await playTurn(page, "1", guest);
});

test("a watcher sees each turn, posts nothing and records nothing", async ({
  page,
  guest,
  otherBrowser,
}) => {
  const link = await startLiveGame(page, guest);
  const watcher = await otherBrowser();
  const posts = watchPosts(watcher);
  await watcher.goto(link);
  await button(watcher, "Just watch").click();
  await expect(status(watcher)).toContainText("Ana");
  await playTurn(page, "1", watcher);
  await watcher.reload();
  await expectConnected(watcher);
  await playTurn(guest, "1", watcher);
  await expect(playablePits(watcher)).toHaveCount(0);
  expect(await axeViolations(watcher)).toEqual([]);
  await resign(guest);
  await expect(resultPanel(watcher)).toContainText("Bo resignedGames won: Ana 1, Bo 0");

  await button(guest, "Rematch").click();
  await button(page, "Accept the rematch").click();
  await expectMoves(guest, "");
  await playTurn(guest, "2", watcher);
  await openHistory(watcher);
  await expect(watcher.getByText("Watching · Ana and Bo")).toBeVisible();
  await expect(watcher.getByText("No games played yet")).toBeVisible();
  expect(posts).toEqual([]);
});
