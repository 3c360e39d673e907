// A real ntfy on this machine, and the steps of a live game. The tests and the benchmark use it.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";

import { type Page, expect } from "@playwright/test";

import { button } from "./driver.ts";

/** scripts/ntfy.sh builds this copy of the site, for a relay at this address. */
export const LIVE_DIST = `${import.meta.dirname}/../target/live`;
export const RELAY = "http://127.0.0.1:2587";
/** Everyone on this machine shares one allowance. */
export const NO_LIMITS = ["--visitor-request-limit-exempt-hosts", "127.0.0.1"];

export class Relay {
  private server?: ChildProcess;

  async start(...flags: string[]): Promise<void> {
    await this.kill();
    const usual = ["--config", "/dev/null", "--web-root", "disable"];
    const command = ["serve", "--listen-http", new URL(RELAY).host, ...usual, ...flags];
    this.server = spawn(process.env.NTFY ?? "ntfy", command, { stdio: "ignore" });
    await expect(() => fetch(`${RELAY}/v1/health`)).toPass({ intervals: [50], timeout: 30_000 });
  }

  async kill(): Promise<void> {
    const server = this.server;
    this.server = undefined;
    if (server?.kill("SIGKILL")) await once(server, "exit");
  }

  /** The bodies of the messages that it holds for a game. */
  async messages(link: string): Promise<string[]> {
    const answer = await fetch(`${RELAY}/${topicOf(link)}/json?poll=1&since=all`);
    const lines = (await answer.text()).split("\n").filter((line) => line !== "");
    return lines.map((line) => (JSON.parse(line) as { message: string }).message);
  }
}

export const topicOf = (link: string): string => /live=(.{24})/.exec(link)?.[1] ?? "";
export const connection = (page: Page) => page.locator("[data-live]");
export const connected = (page: Page) =>
  expect(connection(page)).toHaveAttribute("data-live", "connected", { timeout: 60_000 });

/** Gives the link, with the invitation still on screen. */
export async function invite(page: Page, choose?: () => Promise<void>): Promise<string> {
  await button(page, "Play a friend").click();
  await page.getByRole("textbox", { name: "Your name" }).fill("Ana");
  await choose?.();
  await button(page, "Get the link").click();
  return (await page.locator("[data-link]").getAttribute("data-link")) ?? "";
}

export async function meet(host: Page, guest: Page, choose?: () => Promise<void>): Promise<string> {
  const link = await invite(host, choose);
  await guest.goto(link);
  await expect(host.getByText("Your friend is here.")).toBeVisible({ timeout: 30_000 });
  return link;
}
