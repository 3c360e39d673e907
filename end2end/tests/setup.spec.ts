// How scripts/test looks for browsers, on a system whose PATH has only what a test puts there.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

const ROOT = `${import.meta.dirname}/../..`;
const BASICS = ["bash", "dirname", "env", "grep", "head", "id", "node", "tr", "uname"];

function findBrowsers(programs: Record<string, string>, env = {}) {
  const testInfo = test.info();
  const PATH = testInfo.outputPath("bin");
  mkdirSync(PATH);
  for (const name of BASICS)
    symlinkSync(execFileSync("which", [name], { encoding: "utf8" }).trim(), `${PATH}/${name}`);
  for (const [name, script] of Object.entries(programs))
    writeFileSync(`${PATH}/${name}`, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const script = 'source scripts/browsers.sh; find_browsers; list_skipped; echo "FIREFOX=$FIREFOX"';
  const options = { cwd: ROOT, env: { PATH, HOME: testInfo.outputPath("home"), ...env } };
  return spawnSync("bash", ["-c", script], { ...options, encoding: "utf8" });
}

test("without apt, as on macOS, it goes on and says what it skips", () => {
  const { status, stdout } = findBrowsers({ firefox: "" });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /component tests: put .*chromedriver.*\nLive games.*\n.*WebKit.*\nFIREFOX=.*bin\/firefox/,
  );
});

test("it runs no apt unasked, and takes no snap for a browser", () => {
  const called = test.info().outputPath("called");
  const note = `echo > '${called}'`;
  const programs = { "apt-get": note, sudo: note, firefox: 'exec /snap/bin/firefox "$@"' };
  const { status, stdout } = findBrowsers(programs);
  expect([status, existsSync(called)]).toEqual([0, false]);
  expect(stdout).not.toContain("bin/firefox");
});

test("in CI a missing browser is an error", () => {
  const { status, stderr } = findBrowsers({}, { CI: "true" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("CI skips nothing")]);
});
