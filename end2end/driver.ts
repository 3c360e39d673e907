// Launch options, stored data and page actions that the tests, the benchmark and pictures.ts share.

import type { BrowserContext, Locator, Page } from "@playwright/test";

const DISABLED_FEATURES = [
  // Chromium would load these two hidden pages for the address bar of every new context, which
  // nearly doubles the cost of a short test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // Playwright disables these itself, but Chromium reads only the last --disable-features.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: [`--disable-features=${DISABLED_FEATURES.join(",")}`],
};

/** The standard starting position. */
export const START = "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>";
/** The turns of a game that South starts, and wins 25–23. */
export const WON_TURNS =
  "2 5 1 31 5 4 4 6 4 2 1 61 6 46 1 5 3 6 2 5 3 31 4 1 5 4 6 2 2 1 1 5 2 3 34 6 2 4 53 5 4 6".split(
    " ",
  );
/** The moves of that game. */
export const WON = WON_TURNS.join("");
/** The moves of a game that South loses 22–26. */
export const LOST = "25614562136323125613211636232516244165633645244536";

/** The moves of a game of Oware that South loses 9–39. */
export const OWARE_LOST = "25131554421524652442331116146241625423226315513631456224";

/** The labels of two choices under "More options". */
export const RANDOM_BOARD = "Shuffled, the same for both players";
export const FAIR_BOARD = "Shuffled, with no edge for going first";

/** An invitation to a live game. */
export const INVITATION =
  "#/turn?south=Ana&live=60d25e296b68ccd788b7f371dc9e670d66e378f6475c6f917f01d55f&id=b94ef5bf20c2d&you=north&check=868f31";

type Fields = Record<string, unknown>;

/** Writes `items` to storage before the first page loads. Later loads do not write them again. */
export async function prefillStorage(
  context: BrowserContext,
  items: Record<string, Fields | string>,
) {
  await context.addInitScript((items) => {
    const mark = `filled:${Object.keys(items)[0]}`;
    if (location.protocol === "about:" || localStorage.getItem(mark)) return;
    localStorage.setItem(mark, "yes");
    for (const [name, item] of Object.entries(items)) {
      localStorage.setItem(
        `mancala:${name}`,
        typeof item === "string" ? item : JSON.stringify(item),
      );
    }
  }, items);
}

/** The storage format that the page writes. Only tests of upgrading start from an earlier one. */
export const FORMAT = 4;

/** Stored settings: the defaults, but with no sowing animation, and with `changes`. */
export function settings(changes: Fields = {}): Fields {
  const preferences = {
    speed: "instant",
    sound: false,
    theme: "system",
    preview: true,
    shortcuts: true,
    pit_numbers: false,
    hide_counts: false,
    warnings: false,
    upright: false,
    face_to_face: false,
    offer_lesson: true,
    offer_oware_lesson: true,
    due_by_link: "south",
    solves_avalanche: false,
    face: "seed",
    reactions: true,
    seed_set: "glass",
    offer_install: true,
  };
  const choices = {
    mode: "computer",
    level: "classic",
    starter: "you",
    game: "kalah",
    seeds: 4,
    capture: "standard",
    sowing: "single",
    board: "even",
    head_start: 0,
    head_start_for: "south",
    south: "",
    north: "",
    hints: false,
  };
  return { version: FORMAT, ...preferences, ...choices, by_link: choices, ...changes };
}

/** A stored game against Classic. The page rejects it unless `moves` lead to `score`. */
export function savedGame(moves: string, score: [number, number], changes: Fields = {}): Fields {
  const rules = { seeds: 4, capture: "standard", sowing: "single", first: "south", start: "" };
  const game = { moves, id: "abc", opponent: "classic", score, revision: moves.length };
  return { version: FORMAT, ...rules, ...game, ...changes };
}

/** An end time that keeps a result on the play page, even if midnight passes during the test. */
export const JUST_NOW = Date.now() + 86_400_000;

/** Stored finished games, by key. They ended an hour apart, and the player won two in three. */
export function finishedGames(games: number): Record<string, Fields> {
  const entries = Array.from({ length: games }, (_, index) => {
    const id = (0x1000000000000 + index).toString(16);
    const opponent = ["beginner", "classic", "strong", "expert"][index % 4];
    const more = { id, opponent, ended: 1_700_000_000_000 + index * 3_600_000 };
    return [
      `game:${id}`,
      index % 3 === 2 ? savedGame(LOST, [22, 26], more) : savedGame(WON, [25, 23], more),
    ];
  });
  return Object.fromEntries(entries);
}

/** A backup file that contains the games of `finishedGames` and nothing else. */
export function backupFile(games: number): Buffer {
  const empty = { crowns: [], set_aside: [], puzzles: [], dailies: [], mended: [], under_way: [] };
  const backup = { version: FORMAT, kind: "mancala-backup", best: 0, ...empty };
  return Buffer.from(JSON.stringify({ ...backup, games: Object.values(finishedGames(games)) }));
}

/** Stored puzzle progress in which the daily puzzles of `days` were solved at the first try. */
export function solvedDailies(days: number[]): Fields {
  const dailies = days.map((day) => ({ day, misses: 0, solved: true }));
  return { version: FORMAT, solved: [], dailies, mended: [] };
}

/** Returns a generator of integers from 0 up to `below`, repeatable for each random seed. */
export function randomGenerator(randomSeed: number): (below: number) => number {
  let state = randomSeed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export const board = (page: Page) => page.locator("[data-position]").first();
export const playablePits = (page: Page) =>
  board(page).locator('button.pit[aria-disabled="false"]');
export const resultPanel = (page: Page) => page.getByRole("region", { name: "Result" });
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const openSheet = (page: Page) => page.locator(".opponent").click();
export const levelButton = (page: Page, level: string) =>
  page.getByRole("dialog").getByRole("button", { name: new RegExp(`^${level}`) });
export const moves = async (page: Page) => (await board(page).getAttribute("data-moves")) ?? "";

export function pit(page: Page, number: number | string): Locator {
  return playablePits(page).and(page.locator(`[data-number="${number}"]`));
}

/** Waits until a pit can be played or the game has ended. Returns false if it has ended. */
export async function waitForTurn(page: Page): Promise<boolean> {
  const found = await page.waitForFunction(() => {
    if (document.querySelector(".ending")) return "ended";
    return document.querySelector('.pit[aria-disabled="false"]') && "playable";
  });
  return (await found.jsonValue()) === "playable";
}

/** Plays the pits whose numbers are the digits of `pits`, waiting for each to be playable. */
export async function play(page: Page, pits: string): Promise<void> {
  for (const number of pits) await pit(page, number).click();
}

export async function playToTheEnd(page: Page, move = (pits: Locator) => pits.last().click()) {
  while (await waitForTurn(page)) await move(playablePits(page));
}
