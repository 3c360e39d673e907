// Measures a live game through ntfy on this machine, with its default rate limits.

import type { Page } from "@playwright/test";

import { WON, play, playablePits } from "../driver.ts";
import { Relay, startLiveGame } from "../relay.ts";
import { type Figures, type Open, spread } from "./measure.ts";

/** Faster than people play, even with the sowing switched off. */
const PACE_MS = 500;

/** Keeps the time of the latest press, and of the latest change to the moves on the board. */
const TIME_TURNS = `{
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("click", () => (globalThis.pressed = now()), true);
  new MutationObserver(() => (globalThis.moved = now()))
    .observe(document, { subtree: true, attributeFilter: ["data-moves"] });
}`;

async function nextMover(players: Page[]): Promise<Page> {
  for (;;) for (const player of players) if (await playablePits(player).count()) return player;
}

export async function live(open: Open): Figures {
  if (process.env.NTFY === "") return { skipped: "ntfy is not installed" };
  const relay = await Relay.onFreePort();
  const site = await relay.serveSite();
  await relay.start();
  const players = [await open(), await open()];
  const statuses: number[] = [];
  for (const player of players) {
    await player.addInitScript(TIME_TURNS);
    player.on(
      "response",
      (it) => it.url().startsWith(`${relay.url}/`) && statuses.push(it.status()),
    );
  }
  await players[0].goto(site.url);
  await startLiveGame(players[0], players[1]);

  const delays: number[] = [];
  const started = Date.now();
  let previous: Page | undefined;
  for (const pit of WON) {
    await players[0].waitForTimeout(PACE_MS);
    const mover = await nextMover(players);
    if (previous && previous !== mover) {
      const pressed = await previous.evaluate<number>("pressed");
      delays.push((await mover.evaluate<number>("moved")) - pressed);
    }
    await play(mover, pit);
    previous = mover;
  }
  for (const player of players) await player.locator(".ending").waitFor();
  const seconds = ((Date.now() - started) / 1000).toFixed(0);
  await relay.kill();
  site.stop();
  const refused = statuses.filter((status) => status !== 200).length;
  return {
    "from a press to the other board": spread(delays),
    "a whole game": `${statuses.length} requests in ${seconds} s, ${refused} refused`,
  };
}
