// Measures how long a player waits for the engine's worker, and how much memory it uses.

import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import {
  button,
  moves,
  playToTheEnd,
  prefillStorage,
  randomGenerator,
  savedGame,
  waitForTurn,
} from "../driver.ts";
import {
  type Figures,
  KEEP_WASM_MEMORY,
  type Open,
  megabytes,
  percentile,
  spread,
} from "./measure.ts";

/** Times each request for a move until its last reply. A new worker's start-up is included. */
const TIME_MOVES = `globalThis.waits = [];
Worker = class extends Worker {
  constructor(address) {
    super(address);
    this.born = performance.now();
    this.addEventListener("message", ({ data }) => {
      if (data?.at?.(-1) === 1 && this.asked && data[0] === this.id) waits.push(performance.now() - this.asked);
    });
  }
  postMessage(bytes) {
    const isMove = bytes[bytes.findIndex((byte) => byte < 128) + 1] === 2;
    [this.id, this.asked, this.born] = [bytes[0], isMove && (this.born ?? performance.now()), undefined];
    super.postMessage(bytes);
  }
};`;

/** Plays like a middling player: the hint's move `hintPercent` of the time, otherwise any pit. */
async function playAGame(page: Page, random: (below: number) => number, hintPercent: number) {
  await playToTheEnd(page, async (pits) => {
    if (random(100) >= hintPercent) return pits.nth(random(await pits.count())).click();
    await button(page, "Hint").click();
    await page.locator(".suggested").click();
  });
}

export async function master(open: Open): Figures {
  const page = await open();
  await page.addInitScript(TIME_MOVES);
  await page.context().route("**/engine-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: KEEP_WASM_MEMORY + (await response.text()) });
  });
  const [figures, random] = [{} as Record<string, string>, randomGenerator(1)];
  let memory = 0;
  const sets = {
    "first=north": 5,
    "first=south": 5,
    "seeds=6&first=north": 5,
    "seeds=6&capture=empty&first=north": 1,
  };
  for (const [rules, games] of Object.entries(sets)) {
    const waits = [];
    for (let game = 0; game < games; game++) {
      await page.goto("about:blank");
      await page.goto(`./#/?level=master&${rules}`);
      await playAGame(page, random, 60);
      waits.push(...(await page.evaluate<number[]>("waits")));
      memory = Math.max(
        memory,
        await page.workers()[0].evaluate<number>("wasmMemory.buffer.byteLength"),
      );
    }
    figures[`a move, ${rules}`] = spread(waits);
  }
  return { ...figures, "worker's memory": megabytes(memory) };
}

/** Each of Master's first three moves in Oware searches this many nodes. */
const OWARE_OPENING_NODES = 400_000;

export async function oware(open: Open): Figures {
  const [page, random] = [await open(), randomGenerator(4)];
  await page.addInitScript(TIME_MOVES);
  const [firsts, openings, waits, reviews] = [[], [], [], []] as number[][];
  for (let game = 0; game < 3; game++) {
    await page.goto("about:blank");
    await page.goto("./#/?game=oware&level=master&first=north");
    await playAGame(page, random, 60);
    const [first, ...later] = await page.evaluate<number[]>("waits");
    firsts.push(first);
    openings.push(...later.slice(0, 2));
    waits.push(...later);
    const played = await moves(page);
    await page.goto("./#/rules");
    await page.reload();
    reviews.push(
      await timeUntil(page, `#/review?game=oware&first=north&moves=${played}`, "played like"),
    );
  }
  return {
    "Master's first move, with the worker's start": spread(firsts),
    "a later move": spread(waits),
    "nodes a second": `${(OWARE_OPENING_NODES / percentile(openings, 50) / 1000).toFixed(1)} million`,
    "a review": spread(reviews),
  };
}

/** Times Master's move on a fresh page, in two of the slowest positions just beyond its book. */
export async function fresh(open: Open): Figures {
  const figures: Record<string, string> = {};
  for (const played of ["3523231614", "3621152334"]) {
    const page = await open();
    await page.goto(`./#/analysis?moves=${played}`);
    const position = await page.locator("[data-position]").getAttribute("data-position");
    const [south, north] = position?.match(/\d+/g)?.slice(1).map(Number) ?? [];
    // Master is North, so it may be the side that started.
    const current = position?.endsWith("n")
      ? savedGame(played, [south, north], { opponent: "master" })
      : savedGame(played, [north, south], { opponent: "master", first: "north" });
    await page.close();
    const tab = await open();
    await prefillStorage(tab.context(), { current });
    await tab.addInitScript(TIME_MOVES);
    await tab.goto("./");
    await waitForTurn(tab);
    figures[`first move after ${played}, with the worker's start`] =
      `${(await tab.evaluate<number>("waits[0]")).toFixed(0)} ms`;
  }
  return figures;
}

/** The time from going to an address until the page shows a text. */
function timeUntil(page: Page, address: string, text: string): Promise<number> {
  return page.evaluate(
    async ([address, text]) => {
      const started = performance.now();
      location.hash = address;
      await new Promise((changed) => addEventListener("hashchange", changed, { once: true }));
      do await new Promise((next) => setTimeout(next, 10));
      while (!document.querySelector("main")?.textContent?.includes(text));
      return performance.now() - started;
    },
    [address, text],
  );
}

/** The time to prove every pit of each of a stage's positions, one after another. */
async function timeProofs(open: Open, stage: string, count: number): Promise<number[]> {
  const table = readFileSync(`${import.meta.dirname}/../../tests/data/solved.tsv`, "utf8");
  const rows = [...table.matchAll(new RegExp(`^${stage}\t<(.*)>`, "gm"))].slice(0, count);
  const page = await open();
  await page.goto("./#/history");
  await page.getByText("No games played yet.").waitFor();
  const times = [];
  for (const [, position] of rows)
    times.push(await timeUntil(page, `#/analysis?position=${position}`, "All are proven."));
  return times;
}

export async function analysis(open: Open): Figures {
  const times = await timeProofs(open, "middle", 120);
  return {
    "every pit of a middle position": spread(times),
    "the first, with the worker's start": `${times[0].toFixed(0)} ms`,
  };
}

/** The first answer on a fresh page, where no search should be needed or it should be short. */
export async function openings(open: Open): Figures {
  const firstAnswer = async (query: string, text: string) => {
    const page = await open();
    await page.goto("./#/rules");
    await page.locator(".diagram").first().waitFor();
    const time = await timeUntil(page, `#/analysis?${query}`, text);
    await page.close();
    return time;
  };
  const [atlas, avalanche, random] = [[] as number[], [] as number[], randomGenerator(3)];
  for (const played of ["", "3", "36", "3621", "25", "614", "1245"])
    atlas.push(await firstAnswer(`moves=${played}`, "All are proven."));
  for (let board = 0; board < 12; board++) {
    const pits = Array<number>(12).fill(board === 0 ? 4 : 1);
    for (let seed = 0; board > 0 && seed < 36; seed++) pits[random(12)]++;
    avalanche.push(await firstAnswer(`sowing=avalanche&position=6,0,0,${pits}`, "Step 1"));
  }
  return {
    "every pit, from the atlas": spread(atlas),
    "avalanche's turn, 48 seeds": spread(avalanche),
  };
}

export async function review(open: Open): Figures {
  const [page, random] = [await open(), randomGenerator(2)];
  const [times, proven] = [[] as number[], [] as string[]];
  for (let game = 0; game < 6; game++) {
    await page.goto("about:blank");
    await page.goto("./#/?level=classic");
    await playAGame(page, random, 40);
    const played = await moves(page);
    await page.goto("./#/rules");
    await page.reload();
    times.push(await timeUntil(page, `#/review?moves=${played}`, "played like"));
    const exact = await page.locator('[data-exact="true"]').count();
    proven.push(`${String(exact)} of ${String(played.length)}`);
  }
  return { "a whole game": spread(times), "moves proven": proven.join(", ") };
}

export async function solver(open: Open): Figures {
  const times = await timeProofs(open, "early", 30);
  const seconds = times.reduce((sum, time) => sum + time) / 1000;
  return { "every pit of an early position": `${spread(times)}; ${seconds.toFixed(1)} s in all` };
}
