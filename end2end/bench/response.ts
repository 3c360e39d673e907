// Measures how soon a tap on a pit is painted, and the frame rate of the sowing.

import type { BrowserContextOptions, Page } from "@playwright/test";

import { randomGenerator } from "../driver.ts";
import { type Figures, type Open, PHONE, observe, observed, percentile } from "./measure.ts";

const [VISITS, TAPS_A_VISIT] = [5, 10];
/** The browser does not report delays shorter than this. */
const LEAST_REPORTED_MS = 16;

/** Keeps, in `lifts`, the time from each release of a pit to the paint of its lifted seeds. */
const TIME_LIFTS = `addEventListener("pointerup", ({ timeStamp }) => {
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    const note = () => (globalThis.lifts ??= []).push(Math.round(performance.now() - timeStamp));
    requestAnimationFrame(() => setTimeout(note));
  });
  watcher.observe(document.querySelector(".seeds"), { subtree: true, attributes: true });
})`;

/** Plays with raw input, because Playwright's own checks would keep the page busy. */
async function playSlowed(page: Page, slowdown: number, randomSeed: number): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto("./");
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const random = randomGenerator(randomSeed);
  for (let taps = 0; taps < TAPS_A_VISIT; taps++) {
    const isReady = () => document.querySelector("[data-idle] .playable, .ending");
    await page.waitForFunction(isReady, undefined, { polling: 300 });
    const centres = await page.evaluate(() =>
      [...document.querySelectorAll(".playable")]
        .map((pit) => pit.getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    );
    if (centres.length === 0) return taps;
    // Like a person, wait before pressing, and hold the press for a moment.
    const point = centres[random(centres.length)];
    if (!hasTouch) await page.mouse.move(point.x, point.y);
    await page.waitForTimeout(500);
    if (hasTouch) {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
      await page.waitForTimeout(80);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    } else {
      await page.mouse.click(point.x, point.y, { delay: 80 });
    }
    await page.waitForTimeout(500);
  }
  return TAPS_A_VISIT;
}

/** For each tap of a first visit: the longest that any of its events waited for a paint. */
async function delaysOfVisit(page: Page, randomSeed: number) {
  await page.addInitScript(`${observe("event", "toJSON()")}; ${TIME_LIFTS}`);
  const taps = await playSlowed(page, 4, randomSeed);
  const longest = new Map<number, number>();
  for (const { interactionId: id, duration } of await observed<PerformanceEventTiming>(
    page,
    "event",
  ))
    if (id) longest.set(id, Math.max(longest.get(id) ?? 0, duration));
  const lifts = await observed(page, "lifts");
  await page.close();
  const reported = [...longest.values()];
  const presses = Array.from({ length: taps }, (_, tap) => reported[tap] ?? LEAST_REPORTED_MS);
  return { presses, lifts };
}

function summary(visits: number[][]): string {
  const all = visits.flat();
  const firsts = visits.map(([first]) => first).join(", ");
  return `median ${percentile(all, 50)} ms, 95th percentile ${percentile(all, 95)} ms, of ${all.length}; first of each visit: ${firsts}`;
}

async function delays(open: Open, device?: BrowserContextOptions): Figures {
  const visits = [];
  for (let visit = 1; visit <= VISITS; visit++)
    visits.push(await delaysOfVisit(await open("new visitor", device), visit));
  return {
    "to the paint of the press, CPU slowed 4 times": summary(visits.map((it) => it.presses)),
    "to the paint of the lifted seeds": summary(visits.map((it) => it.lifts)),
  };
}

/** Measured separately from the delays, because counting frames adds work to each frame. */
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
  await playSlowed(page, slowdown, 1);
  const frames = await page.evaluate<number[]>("frames_");
  await page.close();
  return ((1000 * frames.length) / frames.reduce((sum, time) => sum + time)).toFixed(0);
}

export const taps = (open: Open): Figures => delays(open, PHONE);
export const clicks = (open: Open): Figures => delays(open);

export async function frames(open: Open): Figures {
  return {
    "a second while sowing, on a phone": await frameRate(await open("new visitor", PHONE), 1),
    "the same, CPU slowed 4 times": await frameRate(await open("new visitor", PHONE), 4),
  };
}
