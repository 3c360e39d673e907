// Measures live games through ntfy on this machine, with its default rate limits.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";

import type { Page, Response } from "@playwright/test";

import { WON_TURNS, play } from "../driver.ts";
import { BATCHING, KEEP_STREAM, Relay, returnJustAfter, startLiveGame } from "../relay.ts";
import { type Figures, type Open, spread } from "./measure.ts";

/** Keeps the time of the latest press, and of the latest change to the moves on the board. */
const TIME_TURNS = `{
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("click", () => (globalThis.pressed = now()), true);
  new MutationObserver(() => (globalThis.moved = now()))
    .observe(document, { subtree: true, attributeFilter: ["data-moves"] });
}`;

const waitForMoves = (page: Page, moves: string) =>
  page.locator(`[data-moves="${moves}"]`).waitFor({ timeout: 120_000 });

/** Plays a whole game with a pause before each turn, and times each turn's way to the friend. */
export async function timeGame(players: Page[], site: string, pauseMs: number) {
  const responses: Response[] = [];
  for (const player of players) {
    await player.addInitScript(TIME_TURNS);
    player.on("response", (it) => /firebase|since=/.test(it.url()) && responses.push(it));
  }
  await players[0].goto(site);
  await startLiveGame(players[0], players[1]);
  const delays: number[] = [];
  for (const [index, turn] of WON_TURNS.entries()) {
    const [mover, friend] = [players[index % 2], players[1 - (index % 2)]];
    await mover.waitForTimeout(pauseMs);
    await play(mover, turn);
    await waitForMoves(friend, WON_TURNS.slice(0, index + 1).join(""));
    delays.push(
      (await friend.evaluate<number>("moved")) - (await mover.evaluate<number>("pressed")),
    );
  }
  for (const player of players) await player.locator('[data-seen="true"]').waitFor();
  const messages = responses.filter((it) => it.request().method() === "POST").length;
  const refused = responses.filter((it) => !it.ok()).length;
  return {
    delays,
    traffic: `${messages} messages in ${responses.length} requests, ${refused} refused`,
  };
}

/** Runs `measure` with two browsers and a relay of their own, which batches like the public one. */
async function onNewRelay<T>(open: Open, measure: (players: Page[], site: string) => Promise<T>) {
  const relay = await Relay.onFreePort();
  const site = await relay.serveSite();
  const folder = mkdtempSync(`${tmpdir()}/relay-`);
  await relay.start("--cache-file", `${folder}/cache.db`, ...BATCHING);
  const players = [await open(), await open()];
  try {
    return await measure(players, site.url);
  } finally {
    for (const player of players) await player.close();
    await relay.kill();
    site.stop();
    rmSync(folder, { recursive: true });
  }
}

async function timeMissedTurn([host, guest]: Page[], site: string): Promise<number> {
  await host.goto(site);
  const link = await startLiveGame(host, guest);
  await returnJustAfter(guest, link, host, () => play(host, "1"));
  const returned = Date.now();
  await host.close();
  await waitForMoves(guest, "1");
  return Date.now() - returned;
}

async function timeDeadConnection([host, guest]: Page[], site: string): Promise<number> {
  await host.addInitScript(KEEP_STREAM);
  await host.goto(site);
  await Promise.all([host.waitForResponse(/poll=1/), startLiveGame(host, guest)]);
  await host.evaluate("stream.close()");
  const moved = Date.now();
  await play(host, "1");
  await play(guest, "1");
  await waitForMoves(host, "11");
  return Date.now() - moved;
}

async function fiveTimes(time: () => Promise<number>): Promise<string> {
  const times = [];
  while (times.length < 5) times.push(await time());
  return spread(times);
}

export async function live(open: Open): Figures {
  if (process.env.NTFY === "") return { skipped: "ntfy is not installed" };
  const { delays, traffic } = await onNewRelay(open, (players, site) =>
    timeGame(players, site, 500),
  );
  return {
    "from a press to the other board": spread(delays),
    "a whole game, two turns a second": traffic,
    "from coming back to a turn that the relay had not cached": await fiveTimes(() =>
      onNewRelay(open, timeMissedTurn),
    ),
    "from a move on a dead connection to the friend's reply": await fiveTimes(() =>
      onNewRelay(open, timeDeadConnection),
    ),
  };
}

/** A game so slow that every turn gets a receipt of its own. It takes nine minutes. */
export async function receipts(open: Open): Figures {
  if (process.env.NTFY === "") return { skipped: "ntfy is not installed" };
  const { traffic } = await onNewRelay(open, (players, site) => timeGame(players, site, 12_000));
  return { "a whole game, 12 seconds a turn": traffic };
}
