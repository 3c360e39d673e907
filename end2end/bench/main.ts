// Measures the release build in Chromium. Run it on a quiet machine: scripts/bench [NAME…].

import { chromium } from "@playwright/test";

import { launchOptions, prefillStorage, settings } from "../driver.ts";
import { serve } from "../server.ts";
import { analysis, fresh, master, openings, oware, review, solver } from "./engine.ts";
import { live, receipts } from "./live.ts";
import type { Open } from "./measure.ts";
import { load, memory, slow } from "./page.ts";
import { relay } from "./relay-load.ts";
import { clicks, frames, taps } from "./response.ts";
import { longTour, tour } from "./tour.ts";

const MEASUREMENTS = {
  load,
  slow,
  taps,
  clicks,
  frames,
  memory,
  tour,
  longTour,
  master,
  fresh,
  openings,
  analysis,
  review,
  solver,
  oware,
  live,
  receipts,
  relay,
};

const wanted = process.argv.slice(2);
const unknown = wanted.filter((name) => !(name in MEASUREMENTS));
if (unknown.length > 0) {
  console.error(
    `Unknown: ${unknown.join(", ")}. Choose from: ${Object.keys(MEASUREMENTS).join(", ")}`,
  );
  process.exit(1);
}

const { url, stop } = await serve();
const args = [...launchOptions.args, "--js-flags=--expose-gc"];
const browser = await chromium.launch({ ...launchOptions, args });
const open: Open = async (chosen = {}, device = { viewport: { width: 1280, height: 800 } }) => {
  const context = await browser.newContext({ baseURL: url, serviceWorkers: "block", ...device });
  if (chosen !== "new visitor") await prefillStorage(context, { settings: settings(chosen) });
  // tsx wraps named functions in a helper, which is missing when a function runs in the page.
  await context.addInitScript("globalThis.__name = (it) => it");
  return context.newPage();
};

for (const [name, measure] of Object.entries(MEASUREMENTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const [figure, value] of Object.entries(await measure(open)))
    console.log(`${name}\t${figure}\t${value}`);
  for (const context of browser.contexts()) await context.close();
}
await browser.close();
stop();
