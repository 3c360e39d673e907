// Runs every browser test on the build in dist/. Those with @everyday in their titles are the main
// journeys, which are all that scripts/test runs unless it is given --all.

import { defineConfig } from "@playwright/test";

import { launchOptions } from "./driver.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions,
    // Shorter than the test's timeout, so that a failure names the step that is stuck.
    actionTimeout: 60_000,
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
  },
});
