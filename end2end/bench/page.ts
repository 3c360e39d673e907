// Measures how fast the page starts, how it copes with a long record, and whether it leaks memory.

import type { Page } from "@playwright/test";

import {
  LOST,
  backupFile,
  button,
  finishedGames,
  playToTheEnd,
  prefillStorage,
  waitForTurn,
} from "../driver.ts";
import {
  type Figures,
  KEEP_WASM_MEMORY,
  type Open,
  PHONE,
  megabytes,
  observe,
  observed,
  percentile,
  spread,
} from "./measure.ts";

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

const MARK_PLAYABLE = `new MutationObserver(() => {
  if (document.querySelector("[data-idle]")) globalThis.playableAt ??= performance.now();
}).observe(document, { subtree: true, childList: true })`;

async function startTimes(page: Page): Promise<number[]> {
  await page.addInitScript(MARK_PLAYABLE);
  const times = [];
  for (let run = 0; run < 11; run++) {
    // Leaving the site makes the browser read its storage anew.
    await page.goto("about:blank");
    await page.goto("./");
    await waitForTurn(page);
    times.push(await page.evaluate<number>("playableAt"));
  }
  return times;
}

export async function load(open: Open): Figures {
  const page = await open({}, PHONE);
  await page.addInitScript(observe("layout-shift", "value"));
  const times = await startTimes(page);
  const shift = (await observed(page, "layout-shift")).reduce((sum, value) => sum + value, 0);
  return { "until the first move can be made": spread(times), "layout shift": shift.toFixed(4) };
}

async function slowVisit(open: Open, address: string) {
  const page = await open("new visitor", PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.addInitScript(`${MARK_PLAYABLE}; ${observe("layout-shift", "value")}`);
  await page.goto(address);
  await page.locator("[data-idle]").waitFor();
  await page.waitForTimeout(300);
  const visit = {
    painted: await page.evaluate(
      () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
    ),
    playable: await page.evaluate<number>("playableAt"),
    shift: (await observed(page, "layout-shift")).reduce((sum, value) => sum + value, 0),
  };
  await page.close();
  return visit;
}

/** First visits at 1.6 Mbit/s and 150 ms, from a host that sends the Brotli files. */
export async function slow(open: Open): Figures {
  const [games, reviews] = [[], []] as Awaited<ReturnType<typeof slowVisit>>[][];
  for (let run = 0; run < 5; run++) {
    games.push(await slowVisit(open, "./"));
    reviews.push(await slowVisit(open, `./#/review?moves=${LOST}`));
  }
  return {
    "until the first screen is painted": spread(games.map((it) => it.painted)),
    "until its board is playable": spread(games.map((it) => it.playable)),
    "most layout shift": Math.max(...games.map((it) => it.shift)).toFixed(4),
    "until the board of a review link": spread(reviews.map((it) => it.playable)),
  };
}

export async function backup(open: Open): Figures {
  const page = await open();
  await page.goto("./#/history");
  const buffer = backupFile(10_000);
  await page.evaluate(observe("longtask", "duration"));
  // Before this, Playwright spends half a second handing the page the file.
  await page.evaluate(`addEventListener("change", () => (globalThis.chosenAt = Date.now()), true)`);
  await page
    .getByLabel("Load a backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await page.waitForFunction(() =>
    document.querySelector(".outcome")?.textContent?.startsWith("Added"),
  );
  const time = await page.evaluate<number>("Date.now() - chosenAt");
  const longest = Math.max(0, ...(await observed(page, "longtask")));
  return { "loading 10,000 games": `${time} ms, longest task ${longest} ms` };
}

export async function memory(open: Open): Figures {
  const page = await open({}, PHONE);
  // Removes the computer's pause before each move, and leaves other timers alone.
  await page.addInitScript(`${KEEP_WASM_MEMORY}
    const later = setTimeout;
    setTimeout = (call, time) => later(call, time === 150 ? 0 : time);`);
  await page.goto("./");
  const devtools = await page.context().newCDPSession(page);
  const figures: Record<string, string> = {};
  for (let game = 1; game <= 200; game++) {
    await page.evaluate(async () => {
      while (!document.querySelector(".ending")) {
        document.querySelector<HTMLElement>(".pit.playable")?.click();
        await new Promise((next) => setTimeout(next));
      }
      document.querySelector<HTMLElement>(".next-steps button:last-of-type")?.click();
    });
    if (![25, 100, 200].includes(game)) continue;
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const wasm = megabytes(await page.evaluate<number>("wasmMemory.buffer.byteLength"));
    figures[`after ${game} games`] =
      `wasm ${wasm}, script heap ${megabytes(usedSize)}, ${nodes} nodes, ${jsEventListeners} listeners`;
  }
  return figures;
}

export async function history(open: Open): Figures {
  const empty = percentile(await startTimes(await open()), 50);
  const filler = await open();
  await prefillStorage(filler.context(), finishedGames(10_000));
  await filler.goto("./");
  await playToTheEnd(filler);
  await button(filler, "Play again").click();
  const items = await filler.context().storageState();
  await filler.context().close();

  // A tab without the script that filled the storage, which is itself slow to load.
  const page = await open();
  await page.context().setStorageState(items);
  const full = percentile(await startTimes(page), 50);
  await page.goto("./#/rules");
  await page.locator(".diagram").first().waitFor();
  await page.evaluate(observe("longtask", "duration"));
  const longestTask = async (act: () => Promise<unknown>, heading: string) => {
    await observed(page, "longtask");
    await act();
    await page.waitForFunction(
      (text) => document.querySelector("h2[aria-live]")?.textContent?.startsWith(text),
      heading,
    );
    await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle)));
    const longest = Math.max(0, ...(await observed(page, "longtask")));
    return longest > 0 ? `${longest} ms` : "under 50 ms";
  };
  return {
    "play page starts later by, with 10,000 games": `${(full - empty).toFixed(0)} ms`,
    "longest task opening the history": await longestTask(
      () => page.evaluate("location.hash = '#/history'"),
      "10,001",
    ),
    "longest task filtering it": await longestTask(
      () => page.getByLabel("Opponent").selectOption("Strong"),
      "2,500",
    ),
  };
}
