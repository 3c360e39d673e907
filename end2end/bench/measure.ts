// Types, statistics and page scripts that the measurements share.

import type { BrowserContextOptions, Page } from "@playwright/test";

/** Opens a tab with storage of its own, and these changes to the settings. */
export type Open = (
  settings?: Record<string, unknown> | "new visitor",
  device?: BrowserContextOptions,
) => Promise<Page>;
export type Figures = Promise<Record<string, string>>;

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export function spread(times: number[]): string {
  const at = (percent: number) => percentile(times, percent).toFixed(0);
  return `median ${at(50)} ms, 99th percentile ${at(99)} ms, longest ${at(100)} ms, of ${times.length}`;
}

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** A script that saves the memory of the first wasm module to load in the global `wasmMemory`. */
export const KEEP_WASM_MEMORY = `{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    globalThis.wasmMemory ??= made.instance.exports.memory;
    return made;
  };
}`;

export const PHONE: BrowserContextOptions = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Keeps one field of each performance entry of a type, in a global of that name. */
export const observe = (type: string, field: string): string =>
  `new PerformanceObserver((list) => (globalThis["${type}"] ??= []).push(...list.getEntries().map((it) => it.${field})))
    .observe({ type: "${type}", durationThreshold: 16 })`;

export const observed = <T = number>(page: Page, type: string): Promise<T[]> =>
  page.evaluate<T[]>(`globalThis["${type}"]?.splice(0) ?? []`);
