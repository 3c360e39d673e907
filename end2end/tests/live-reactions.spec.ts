// What the friends in a live game see of each other: faces and reactions.

import type { Page } from "@playwright/test";

import { button, resultPanel } from "../driver.ts";
import { invite, join, posting, startLiveGame } from "../relay.ts";
import { expect, installClock } from "./fixtures.ts";
import { playTurn, resign, test } from "./live-fixtures.ts";

const friendsFace = (page: Page) => page.locator("[data-portrait]");
const friendsBubble = (page: Page) => page.locator(".opponent .bubble");

async function react(page: Page, words: string): Promise<void> {
  await button(page, "React").click();
  await button(page, words).click();
}

test("each friend sees the face that the other chose, before or during the game", async ({
  page,
  guest,
}) => {
  await page.locator(".own").click();
  await button(page, "Lion").click();
  await join(guest, await invite(page), "Bo");
  await expect(friendsFace(guest)).toHaveAttribute("data-face", "lion");
  await guest.locator(".own").click();
  await button(guest, "Robot").click();
  await expect(friendsFace(page)).toHaveAttribute("data-face", "robot");
});

test("a reaction is shown once, is limited in rate, and is not kept by the relay @everyday", async ({
  page,
  guest,
  relay,
}) => {
  await installClock(page);
  await page.reload();
  const link = await startLiveGame(page, guest);
  await expect(page.locator("[data-seen=true]")).toBeAttached();
  await page.clock.setFixedTime(Date.now());
  const posted = page.waitForRequest(/cache=no/);
  await posting(page, () => react(page, "Good luck!"));
  await expect(friendsBubble(guest)).toHaveText("Good luck!");
  await expect(guest.getByText("Ana: Good luck!")).toBeAttached();
  await react(page, "Oops!");
  await expect(page.locator(".toast")).toHaveText("Wait a moment before the next one.");

  expect(await relay.messages(link)).not.toContain((await posted).postData());
  await guest.reload();
  await playTurn(page, "1", guest);
  await expect(friendsBubble(guest)).toBeEmpty();
});

test("a muted friend's reaction is not shown, and the result still has reactions", async ({
  page,
  guest,
}) => {
  await startLiveGame(page, guest);
  await button(guest, "React").click();
  await guest.getByRole("switch", { name: "Show my friend's reactions" }).uncheck();
  await button(guest, "Close").click();
  await posting(page, () => react(page, "Hello!"));
  await resign(page);
  await expect(resultPanel(guest)).toBeVisible();
  await expect(friendsBubble(guest)).toBeEmpty();
  await react(guest, "Good game");
  await expect(friendsBubble(page)).toHaveText("Good game");
  await expect(friendsBubble(page)).toBeInViewport({ ratio: 1 });
});
