// Runs a real ntfy relay on this machine, and starts live games, for the tests and the benchmark.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

import { type Page, type Response, type Route, expect } from "@playwright/test";

import { withRelay } from "../scripts/relay-address.ts";
import { button } from "./driver.ts";
import { DIST, GAME_PAGE, type Site, answerWith, freePort, serve } from "./server.ts";

/** Turns off ntfy's rate limit, which all players on this machine would share. */
export const NO_LIMITS = ["--visitor-request-limit-exempt-hosts", "127.0.0.1"];

/** Makes ntfy write its cache in batches, as the public server does. It needs a cache file. */
export const BATCHING = ["--cache-batch-size", "100", "--cache-batch-timeout", "1500ms"];

/**
 * A script that keeps the page's latest stream in `stream`. Closing it behind the page's back fires
 * no event, just like a half-open connection.
 */
export const KEEP_STREAM = `EventSource = class extends EventSource {
  constructor(url) { super(url); window.stream = this }
}`;

/** The game's page, as it would be if RELAY_URL had been `url`. */
export const gamePageFor = (url: string): string =>
  withRelay(readFileSync(`${DIST}/index.html`, "utf8"), new URL(url));
export const serveGamePage = (html: string): Promise<Site> =>
  serve({ intercept: answerWith(GAME_PAGE, html) });

/** An ntfy server that keeps its address when it is killed and started again. */
export class Relay {
  readonly url: string;
  private server?: ChildProcess;

  private constructor(port: number) {
    this.url = `http://127.0.0.1:${port}`;
  }

  static async onFreePort(): Promise<Relay> {
    return new Relay(await freePort());
  }

  serveSite(): Promise<Site> {
    return serveGamePage(gamePageFor(this.url));
  }

  /** Starts the server, or restarts it, with these extra flags. */
  async start(...flags: string[]): Promise<void> {
    await this.kill();
    const usual = ["--config", "/dev/null", "--web-root", "disable"];
    const command = ["serve", "--listen-http", new URL(this.url).host, ...usual, ...flags];
    this.server = spawn(process.env.NTFY ?? "ntfy", command, { stdio: "ignore" });
    await expect(() => fetch(`${this.url}/v1/health`)).toPass({ intervals: [50], timeout: 30_000 });
  }

  async kill(): Promise<void> {
    const server = this.server;
    this.server = undefined;
    if (server?.kill("SIGKILL")) await once(server, "exit");
  }

  /** Returns the body of each message that the relay has cached for the game in `link`. */
  async messages(link: string): Promise<string[]> {
    const answer = await fetch(`${this.url}/${topicOf(link)}/json?poll=1&since=all`);
    const lines = (await answer.text()).split("\n").filter((line) => line !== "");
    return lines.map((line) => (JSON.parse(line) as { message: string }).message);
  }
}

export const topicOf = (link: string): string => /live=(.{24})/.exec(link)?.[1] ?? "";
export const connection = (page: Page) => page.locator("[data-live]");
export const expectSeen = (page: Page, isSeen = true) =>
  expect(connection(page)).toHaveAttribute("data-seen", String(isSeen), { timeout: 60_000 });
export const expectConnected = (page: Page) =>
  expect(connection(page)).toHaveAttribute("data-live", "connected", { timeout: 60_000 });

/** Returns the link of a new live game, and leaves the invitation open. `choose` sets the rules. */
export async function invite(page: Page, choose?: () => Promise<void>): Promise<string> {
  await button(page, "Play a friend").click();
  await page.getByRole("textbox", { name: "Your name" }).fill("Ana");
  await choose?.();
  await button(page, "Get the link").click();
  return (await page.locator("[data-link]").getAttribute("data-link")) ?? "";
}

/** Opens an invitation and accepts it. */
export async function join(guest: Page, link: string, name = ""): Promise<void> {
  await guest.goto(link);
  await guest.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(guest, "Let's play").click();
}

/** Invites `guest`, waits until they have joined, and returns the invitation's link. */
export async function startLiveGame(
  host: Page,
  guest: Page,
  choose?: () => Promise<void>,
): Promise<string> {
  const link = await invite(host, choose);
  await join(guest, link, "Bo");
  await expect(host.getByText("Bo has joined.").first()).toBeVisible({ timeout: 30_000 });
  return link;
}

/** Runs `act`, and waits until the relay has accepted the page's next message. */
export async function posting(page: Page, act: () => Promise<unknown>): Promise<void> {
  const isPost = (answer: Response) => answer.url().includes("firebase=no") && answer.ok();
  await Promise.all([page.waitForResponse(isPost), act()]);
}

/** Takes `guest` away and back to `link`, so that their stream opens just after `host` has posted. */
export async function returnJustAfter(
  guest: Page,
  link: string,
  host: Page,
  act: () => Promise<unknown>,
): Promise<void> {
  await guest.goto("about:blank");
  const held: Route[] = [];
  await guest.route(/sse/, (route) => void held.push(route), { times: 1 });
  await guest.goto(link);
  await expect.poll(() => held.length).toBe(1);
  await posting(host, act);
  await held[0].continue();
}
