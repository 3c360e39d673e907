// Times every page and every common action on a slow phone, with an empty record and a long one.

import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { FORMAT, prefillStorage, savedGame } from "../driver.ts";
import { type Figures, type Open, PHONE, observe, observed } from "./measure.ts";

const GAMES = readFileSync(`${import.meta.dirname}/../../tests/data/games.tsv`, "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

/** Stored games with many different moves, each with the coach's report. */
function variedGames(count: number) {
  return Array.from({ length: count }, (_, index) => {
    const [moves, south, north] = GAMES[index % GAMES.length];
    return savedGame(moves, [Number(south), Number(north)], {
      id: (0x1000000000000 + index).toString(16),
      opponent: ["beginner", "classic", "strong", "expert"][index % 4],
      ended: 1_700_000_000_000 + index * 3_600_000,
      review: { accuracy: 40 + (index % 60), mistakes: [] },
    });
  });
}

/**
 * Page actions for the steps. They run in the page, because Playwright's own checks would add tasks.
 * A target is a selector, followed by `=` and the start of its text if that is needed too.
 */
const ACTIONS = `
  globalThis.find = (target) => {
    const [selector, text = ""] = target.split(" = ");
    return [...document.querySelectorAll(selector)].findLast((it) => it.textContent.trim().startsWith(text));
  };
  globalThis.until = async (target) => {
    const deadline = performance.now() + 30_000;
    while (!find(target)) {
      if (performance.now() > deadline) throw new Error("The page never showed " + target);
      await new Promise((next) => setTimeout(next, 5));
    }
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  };
  globalThis.press = (target) => find(target).click();
  globalThis.go = (address) => (location.hash = address);
  globalThis.choose = (target, index) => {
    find(target).selectedIndex = index;
    find(target).dispatchEvent(new Event("change", { bubbles: true }));
  };
  globalThis.loadBackup = () => {
    const files = new DataTransfer();
    files.items.add(backup);
    find("input[type=file]").files = files.files;
    find("input[type=file]").dispatchEvent(new Event("change", { bubbles: true }));
  };
  URL.createObjectURL = () => ((document.body.dataset.saved = ""), "");
  HTMLAnchorElement.prototype.click = new Proxy(HTMLAnchorElement.prototype.click, {
    apply: (click, link) => link.download || click.call(link),
  });`;

/** A step's name, what it does, and what the page shows once it is done. A blank name is not timed. */
type Step = [name: string, action: string, result: string];

const MY_TURN = "[data-idle=true] .playable";
const NEARLY_OVER = "#/?position=6,24,22,0,0,0,0,0,1,0,0,0,0,0,1";

const PLAYING: Step[] = [
  ["a move", "press('.playable[data-number=\"3\"]')", "[data-moves='3']"],
  ["the first hint", "press('button = Hint')", ".advice .aside"],
  ["undo", "press('button = Undo')", "[data-moves='']"],
  ["the menu", "press('button = Menu')", "dialog select"],
  ["another language", "choose('dialog select', 2)", "[lang=es] dialog select"],
  ["", "choose('dialog select', 1)", "[lang=en] dialog select"],
  ["", "press('button = Close')", "body:not(:has(dialog))"],
  ["the sheet", "press('.opponent')", "dialog .ladder"],
  ["a new game", "press('.ladder button = Beginner')", "body:not(:has(dialog))"],
  ["", `go('${NEARLY_OVER}')`, "[data-position^='<6,24'] .playable"],
  ["the last move, to the result", "press('.playable')", ".ending"],
  ["", "go('#/?level=classic')", `[data-position^='<6,0,0']`],
  ["", "press('.opponent')", "dialog .ladder"],
  ["", "press('.modes label:last-child input')", "dialog .start"],
  ["a game by link", "press('dialog .start')", ".send"],
  ["a move in it", "press('.playable[data-number=\"1\"]')", ".share"],
];

const studying = (moves: string): Step[] => [
  ["the rules", "go('#/rules')", ".diagram"],
  ["", "go('#/')", MY_TURN],
  ["the tips", "go('#/tips')", ".diagram"],
  ["the lesson", "go('#/lesson')", "main:not(:has(.diagram)) .board"],
  ["the puzzles", "go('#/puzzles')", ".packs"],
  ["a puzzle's move", "press('.playable')", ".board:not([data-moves=''])"],
  ["practice", "go('#/practice')", "main:not(:has(.packs)) h1"],
  ["analysis", `go('#/analysis?moves=${moves.slice(0, 12)}')`, "[data-exact=true]"],
  ["the editor", "press('button = Copy a board')", ".board input"],
  ["the Solver", "go('#/solver')", ".workbench"],
  ["a replay", `go('#/replay?moves=${moves}')`, ".steps"],
  ["a step in it", "press('.steps [data-icon=next]')", ".board:not([data-moves=''])"],
  ["a whole review", `go('#/review?moves=${moves}')`, "[data-accuracy]"],
];

const OPEN_HISTORY: Step = ["the history", "go('#/history')", "input[type=file]"];
const LOAD_BACKUP: Step[] = [
  ["loading a backup of 10,000 games", "loadBackup()", ".outcome = Added"],
  ["", "press('dialog button = Close')", "h2[aria-live] = 10,0"],
];
const KEEPING: Step[] = [
  ["more games", "press('button = Show more')", ".games li:nth-child(60)"],
  ["", "press('.games li:nth-child(2) button = Delete this game')", "dialog"],
  ["deleting a game", "press('dialog .primary')", "h2[aria-live] = 10,000"],
  ["a filter", "choose('.filters > :first-child select', 5)", "h2[aria-live] = 2,"],
  ["", "press('button = Restart Wins')", "dialog"],
  ["restarting Wins", "press('dialog .primary')", ".earned-so-far:not(:has(button))"],
  ["saving a backup", "press('button = Save a backup')", "[data-saved]"],
  ["", "press('button = Erase the record')", "dialog"],
  ["erasing the record", "press('dialog .primary')", ".lead = Every game"],
];

/** Waits for the work that follows a step, and returns the longest task since the last call. */
async function longestTask(page: Page): Promise<string> {
  await page.waitForTimeout(400);
  const longest = Math.max(0, ...(await observed(page, "longtask")));
  return `longest task ${longest > 0 ? longest : "under 50"} ms`;
}

async function timeTour(open: Open, storedGames: number, steps: Step[]): Figures {
  const filler = await open();
  const games = variedGames(storedGames).map((game) => [`game:${game.id}`, game]);
  await prefillStorage(filler.context(), Object.fromEntries(games));
  await filler.goto("./icon.svg");
  // The tour has a tab without the script that filled the storage, which is itself slow to load.
  const page = await open({}, PHONE);
  await page.context().setStorageState(await filler.context().storageState());
  await filler.context().close();
  await page.addInitScript(`${ACTIONS}; ${observe("longtask", "duration")}`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const figures: Record<string, string> = {};
  for (const name of ["the first start", "a later start"]) {
    await page.goto("about:blank");
    await page.goto("./");
    const time = await page.evaluate<number>(`until("${MY_TURN}").then(() => performance.now())`);
    await page.waitForTimeout(3000);
    figures[name] = `${time.toFixed(0)} ms, ${await longestTask(page)}`;
  }
  const backup = { version: FORMAT, kind: "mancala-backup", best: 0, puzzles: [] };
  await page.evaluate(
    (text) => void Object.assign(globalThis, { backup: new File([text], "backup.json") }),
    JSON.stringify({ ...backup, games: variedGames(10_000) }),
  );
  await longestTask(page);
  for (const [name, action, result] of steps) {
    const time = await page.evaluate<number>(`(async () => {
      const started = performance.now();
      ${action};
      await until(${JSON.stringify(result)});
      return performance.now() - started;
    })()`);
    const longest = await longestTask(page);
    if (name) figures[name] = `${time.toFixed(0)} ms, ${longest}`;
  }
  return figures;
}

const common = [...PLAYING, ...studying(GAMES[77][0]), OPEN_HISTORY];
export const tour = (open: Open): Figures => timeTour(open, 0, [...common, ...LOAD_BACKUP]);
export const longTour = (open: Open): Figures => timeTour(open, 10_000, [...common, ...KEEPING]);
