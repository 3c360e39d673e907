import { defineConfig } from "@playwright/test";

import { launchOptions } from "./driver.ts";

// A sub-path, as on many static hosts, shows up any address that is not relative.
const baseURL = "http://127.0.0.1:4173/games/mancala/";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL,
    launchOptions,
    // Shorter than a test, so that a step that is stuck is named.
    actionTimeout: 60_000,
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
  },
  projects: [
    // They share the one relay that their build names.
    { name: "live", testMatch: "live-*.spec.ts", workers: 1 },
    { name: "site", testIgnore: "live-*.spec.ts" },
  ],
  webServer: {
    command: "npm --prefix ../scripts run serve -- ../dist 4173 /games/mancala/",
    url: baseURL,
  },
});
