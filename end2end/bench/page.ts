// Measures how fast the page starts, and whether it leaks memory.

import type { Page } from "@playwright/test";

import { INVITATION, LOST, waitForTurn } from "../driver.ts";
import {
  type Figures,
  KEEP_WASM_MEMORY,
  type Open,
  PHONE,
  megabytes,
  observe,
  observed,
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

/** Keeps, in `seenAt`, the time at which each of these selectors first matches. */
const markTimes = (selectors: string[]) => `globalThis.seenAt = {};
new MutationObserver(() => {
  for (const it of ${JSON.stringify(selectors)}) if (document.querySelector(it)) seenAt[it] ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })`;

/** Returns the time of the first paint, the time at which each selector matched, and the shift. */
async function slowVisit(open: Open, address: string, selectors: string[], press?: string) {
  const page = await open("new visitor", PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.addInitScript(`${markTimes(selectors)}; ${observe("layout-shift", "value")}`);
  await page.goto(address, { waitUntil: "commit" });
  if (press) await page.locator(press).click();
  await page.waitForFunction(
    (count) => Object.keys(Reflect.get(globalThis, "seenAt") ?? {}).length === count,
    selectors.length,
  );
  await page.waitForTimeout(300);
  const seenAt = await page.evaluate<Record<string, number>>("seenAt");
  const visit = {
    painted: await page.evaluate(
      () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
    ),
    times: selectors.map((selector) => seenAt[selector]),
    shift: (await observed(page, "layout-shift")).reduce((sum, value) => sum + value, 0),
  };
  await page.close();
  return visit;
}

/** First visits at 1.6 Mbit/s and 150 ms, from a host that sends the Brotli files. */
export async function slow(open: Open): Figures {
  const figures: Record<string, string> = {};
  const measure = async (address: string, marks: Record<string, string>, press?: string) => {
    const visits: Awaited<ReturnType<typeof slowVisit>>[] = [];
    for (let run = 0; run < 5; run++)
      visits.push(await slowVisit(open, address, Object.values(marks), press));
    for (const [index, name] of Object.keys(marks).entries())
      figures[name] = spread(visits.map(({ times }) => times[index]));
    return visits;
  };
  const games = [
    ...(await measure("./", { "until the board is playable": "[data-idle]" })),
    ...(await measure("./ar/", { "the same in Arabic": "[data-idle]" })),
  ];
  figures["until the first screen is painted"] = spread(games.map((it) => it.painted));
  figures["most layout shift"] = Math.max(...games.map((it) => it.shift)).toFixed(4);
  await measure("./", { "until the sheet, pressed on the first screen": ".ladder" }, ".opponent");
  await measure("./#/?level=beginner", { "until a link to a new game is playable": "[data-idle]" });
  await measure(`./#/review?moves=${LOST}`, {
    "until the board of a review link": "[data-idle]",
    "until that review is complete": "[data-accuracy]",
  });
  await measure("./#/puzzles", { "until a puzzle link is playable": "[data-idle] .playable" });
  await measure(`./${INVITATION}`, { "until an invitation can be accepted": "dialog .start" });
  return figures;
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
