// How fast the page starts and answers, and whether its memory stays flat.

import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import type { Page } from "@playwright/test";

import {
  DIST,
  LOST,
  button,
  canMove,
  chance,
  playToTheEnd,
  playable,
  record,
  serve,
  store,
} from "../driver.ts";
import {
  type Figures,
  KEEP_WASM_MEMORY,
  type Open,
  megabytes,
  percentile,
  spread,
} from "./measure.ts";

const PHONE = { width: 375, height: 667 };

/** Keeps one field of each performance entry of a type, in a global of that name. */
const observe = (type: string, field: string) =>
  `new PerformanceObserver((list) => (globalThis["${type}"] ??= []).push(...list.getEntries().map((it) => it.${field})))
    .observe({ type: "${type}", durationThreshold: 16 })`;
const observed = <T = number>(page: Page, type: string) =>
  page.evaluate<T[]>(`globalThis["${type}"]?.splice(0) ?? []`);

const MARK_PLAYABLE = `new MutationObserver(() => {
  if (document.querySelector(".pit")) globalThis.playableAt ??= performance.now();
}).observe(document, { subtree: true, childList: true })`;

async function startTimes(page: Page): Promise<number[]> {
  await page.addInitScript(MARK_PLAYABLE);
  const times = [];
  for (let run = 0; run < 11; run++) {
    // Leaving the site makes the browser read its storage anew.
    await page.goto("about:blank");
    await page.goto("./");
    await canMove(page);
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

const TYPES: Record<string, string> = {
  wasm: "application/wasm",
  js: "text/javascript",
  css: "text/css",
  html: "text/html",
};

/** First visits over slow 4G, from a host that compresses with gzip. */
export async function slow(open: Open): Figures {
  const packed = new Map<string, Buffer>();
  const { url, stop } = await serve(undefined, (asked, response) => {
    const file = `${DIST}/${asked || "index.html"}`;
    const type = TYPES[file.split(".").pop() ?? ""];
    if (!type || !existsSync(file)) return false;
    if (!packed.has(file)) packed.set(file, gzipSync(readFileSync(file)));
    return !!response
      .writeHead(200, { "content-type": type, "content-encoding": "gzip" })
      .end(packed.get(file));
  });
  const figures: Record<string, string> = {};
  for (const [name, address] of [
    ["a game", ""],
    ["a review link", `#/review?moves=${LOST}`],
  ]) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const page = await open({}, PHONE);
      const devtools = await page.context().newCDPSession(page);
      const network = {
        offline: false,
        latency: 150,
        downloadThroughput: 200_000,
        uploadThroughput: 93_750,
      };
      await devtools.send("Network.emulateNetworkConditions", network);
      await page.addInitScript(MARK_PLAYABLE);
      await page.goto(url + address);
      await page.locator(".pit").first().waitFor();
      times.push(await page.evaluate<number>("playableAt"));
      await page.close();
    }
    figures[`until the board of ${name}, at 1.6 Mbit/s and 150 ms`] = spread(times);
  }
  stop();
  return figures;
}

export async function backup(open: Open): Figures {
  const page = await open();
  await page.goto("./#/history");
  const file = {
    kind: "mancala-backup",
    version: 1,
    best: 1,
    puzzles: [],
    games: Object.values(record(10_000)),
  };
  const buffer = Buffer.from(JSON.stringify(file));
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

/** Plays some turns with raw clicks, because Playwright's own checks would be long tasks. */
async function playSlowed(page: Page, slowdown: number): Promise<void> {
  await page.goto("./");
  await canMove(page);
  const centres = await playable(page).evaluateAll((pits) =>
    pits
      .map((pit) => pit.getBoundingClientRect())
      .map(({ x, y, width }) => [x + width / 2, y + 30]),
  );
  await page.waitForTimeout(1000);
  await observed(page, "longtask");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const random = chance(1);
  for (let turn = 0; turn < 10; turn++) {
    const isReady = () => document.querySelector(".playable, .ending");
    await page.waitForFunction(isReady, undefined, { polling: 300 });
    const pits = await page.evaluate<string[]>(
      `[...document.querySelectorAll(".playable")].map((it) => it.dataset.number)`,
    );
    if (pits.length === 0) break;
    // Like a person, it points first, and holds the button down for a moment.
    const [x, y] = centres[Number(pits[random(pits.length)]) - 1];
    await page.mouse.move(x, y);
    await page.waitForTimeout(300);
    await page.mouse.click(x, y, { delay: 80 });
  }
}

async function delays(page: Page): Promise<string> {
  await page.addInitScript(`${observe("longtask", "toJSON()")}; ${observe("event", "toJSON()")}`);
  await playSlowed(page, 4);
  const tasks = await observed<PerformanceEntry>(page, "longtask");
  const clicks = (await observed<PerformanceEventTiming>(page, "event")).filter(
    (it) => it.name === "click",
  );
  const holdsAClick = ({ startTime, duration }: PerformanceEntry) =>
    clicks.some(
      ({ processingStart }) =>
        processingStart >= startTime && processingStart <= startTime + duration,
    );
  const list = (entries: PerformanceEntry[]) =>
    entries.map((it) => it.duration).join(", ") || "none";
  await page.close();
  return [
    `click to paint, in ms: ${list(clicks)}`,
    `tasks over 50 ms that hold a click: ${list(tasks.filter(holdsAClick))}`,
    `others: ${list(tasks.filter((task) => !holdsAClick(task)))}`,
  ].join("; ");
}

/** Apart from the delays, because counting frames gives the page work in every one. */
async function frameRate(page: Page, slowdown: number): Promise<string> {
  await page.addInitScript(`{
    globalThis.frames_ = [];
    let last = performance.now();
    const tick = (now) => {
      if (document.querySelector('[data-idle="false"]')) frames_.push(now - last);
      last = now;
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }`);
  await playSlowed(page, slowdown);
  const frames = await page.evaluate<number[]>("frames_");
  await page.close();
  return ((1000 * frames.length) / frames.reduce((sum, time) => sum + time)).toFixed(0);
}

export async function response(open: Open): Figures {
  const normal = { speed: "normal" };
  return {
    "phone, CPU slowed 4 times": await delays(await open(normal, PHONE)),
    "desktop, CPU slowed 4 times": await delays(await open(normal)),
    "frames a second while sowing": await frameRate(await open(normal), 1),
    "the same, CPU slowed 4 times": await frameRate(await open(normal), 4),
  };
}

export async function memory(open: Open): Figures {
  const page = await open({}, PHONE);
  // The computer's pauses are cut, and nothing else.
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
      document.querySelector<HTMLElement>(".next-steps button:last-child")?.click();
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
  await store(filler.context(), record(10_000));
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
      "10001",
    ),
    "longest task filtering it": await longestTask(
      () => page.getByLabel("Opponent").selectOption("Strong"),
      "2500",
    ),
  };
}
