// Draws the README's screenshot from the build in dist/, and the PNG icons from icon.svg.

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import {
  canMove,
  launchOptions,
  pit,
  record,
  savedGame,
  serve,
  settings,
  store,
} from "./driver.ts";

const { url, stop } = await serve();
const browser = await chromium.launch(launchOptions);
const context = await browser.newContext({ viewport: { width: 1280, height: 820 } });
const current = savedGame("362115", [2, 2]);
await store(context, { ...record(7), current, settings: settings() });
const page = await context.newPage();
await page.goto(url);
await canMove(page);
await pit(page, 5).hover();
await page.screenshot({ path: "../docs/screenshot.jpg", quality: 85, animations: "disabled" });

// A launcher may crop an icon to a circle, so the picture keeps clear of the corners.
const icon = readFileSync("../public/icon.svg", "utf8").replace('rx="14"', "");
const blank = await browser.newPage();
for (const size of [192, 512]) {
  await blank.setViewportSize({ width: size, height: size });
  await blank.setContent(`<body style="margin:0;line-height:0">${icon}`);
  await blank.screenshot({ path: `../public/icon-${size}.png` });
}
await browser.close();
stop();
