// Makes the README's screenshot and the link preview from the build in dist/, and the PNG icons
// from icon.svg.

import { readFileSync } from "node:fs";

import { type Page, chromium } from "@playwright/test";

import {
  finishedGames,
  launchOptions,
  prefillStorage,
  savedGame,
  settings,
  waitForTurn,
} from "./driver.ts";
import { serve } from "./server.ts";

const { url, stop } = await serve();
const browser = await chromium.launch(launchOptions);

async function picture(
  width: number,
  height: number,
  deviceScaleFactor: number,
  colorScheme: "light" | "dark",
  upright = false,
) {
  const context = await browser.newContext({
    viewport: { width, height },
    deviceScaleFactor,
    colorScheme,
    bypassCSP: true,
  });
  const current = savedGame("251315446421616461536", [9, 10]);
  await prefillStorage(context, {
    ...finishedGames(7),
    current,
    settings: settings({ upright, sound: true }),
  });
  const page = await context.newPage();
  await page.goto(url);
  await waitForTurn(page);
  const image = async (part: Pick<Page, "screenshot">) =>
    `data:image/png;base64,${(await part.screenshot({ animations: "disabled" })).toString("base64")}`;
  const screen = await image(page);
  const boardAlone = "body { background: none !important } .actions, .own { visibility: hidden }";
  await page.addStyleTag({ content: boardAlone });
  return { screen, board: await image(page.locator(".board-area")) };
}

const desktop = await picture(1100, 700, 1, "light");
const phone = await picture(375, 700, 1, "light");
const upright = await picture(375, 700, 1, "dark", true);
const blank = await browser.newPage();
async function compose(path: string, width: number, height: number, paper: string, parts: string) {
  await blank.setViewportSize({ width, height });
  const layout =
    "margin:0;height:100vh;display:flex;gap:24px;align-items:center;justify-content:center";
  await blank.setContent(`<body style="${layout};background:${paper}">${parts}`);
  await blank.screenshot({ path, quality: 85 });
}
const framed = (source: string) =>
  `<img src="${source}" style="border-radius:18px;box-shadow:0 4px 18px #0005">`;
await compose(
  "../docs/screenshot.jpg",
  1946,
  748,
  "#d9cbb4",
  [phone, desktop, upright].map(({ screen }) => framed(screen)).join(""),
);
await compose(
  "../public/preview.jpg",
  1200,
  630,
  "#f7f0e4",
  `<img src="${desktop.board}" width="1160">`,
);

// A launcher may crop an icon to a circle, so the larger icons have a square background.
const rounded = readFileSync("../public/icon.svg", "utf8");
const square = rounded.replace('rx="14"', "");
for (const size of [32, 192, 512]) {
  await blank.setViewportSize({ width: size, height: size });
  await blank.setContent(`<body style="margin:0;line-height:0">${size > 32 ? square : rounded}`);
  await blank.screenshot({ path: `../public/icon-${size}.png`, omitBackground: true });
}
await browser.close();
stop();
