// How scripts/test finds and installs browsers. Each test gives it a PATH of stub programs.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

const ROOT = `${import.meta.dirname}/../..`;
const BASICS = ["bash", "dirname", "env", "grep", "head", "id", "node", "tr", "uname"];

/** Runs find_browsers for `suite`. Each of `programs` is a stub with the given shell script. */
function findBrowsers(suite: "everyday" | "all", programs: Record<string, string>, env = {}) {
  const testInfo = test.info();
  const PATH = testInfo.outputPath("bin");
  mkdirSync(PATH);
  for (const name of BASICS)
    symlinkSync(execFileSync("which", [name], { encoding: "utf8" }).trim(), `${PATH}/${name}`);
  for (const [name, script] of Object.entries(programs))
    writeFileSync(`${PATH}/${name}`, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const script = `source scripts/browsers.sh; find_browsers ${suite}; list_skipped ${suite}; echo "FIREFOX=$FIREFOX"`;
  const options = { cwd: ROOT, env: { PATH, HOME: testInfo.outputPath("home"), ...env } };
  return spawnSync("bash", ["-c", script], { ...options, encoding: "utf8" });
}

test("without apt, as on macOS, setup continues and lists what it skips", () => {
  const { status, stdout } = findBrowsers("all", { firefox: "" });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /component tests: put .*chromedriver.*\nLive games.*\n.*WebKit.*\nFIREFOX=.*bin\/firefox/,
  );
});

test("setup does not run apt without consent, and ignores a browser that is a snap", () => {
  const called = test.info().outputPath("called");
  const note = `echo > '${called}'`;
  const programs = { "apt-get": note, sudo: note, firefox: 'exec /snap/bin/firefox "$@"' };
  const { status, stdout } = findBrowsers("all", programs);
  expect([status, existsSync(called)]).toEqual([0, false]);
  expect(stdout).not.toContain("bin/firefox");
});

test("in CI a missing browser is an error", () => {
  const { status, stderr } = findBrowsers("all", {}, { CI: "true" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("CI skips nothing")]);
});

for (const suite of ["everyday", "all"] as const) {
  const needsOthers = suite === "all";

  test(`the suite "${suite}" ${needsOthers ? "installs" : "does not need"} Firefox and WebKit`, () => {
    const log = test.info().outputPath("installed");
    const installer = `echo "$@" >> '${log}'`;
    const programs = { "apt-get": installer, sudo: installer, micromamba: installer };
    const { stderr } = findBrowsers(suite, programs, { CI: "true" });
    const installed = existsSync(log) ? readFileSync(log, "utf8") : "";
    expect(stderr).toContain("CI skips nothing");
    const signs = [
      / firefox$/m.test(installed),
      installed.includes("webkit2gtk-driver"),
      stderr.includes("The game in Firefox"),
      stderr.includes("The game in WebKit"),
    ];
    expect(signs).toEqual(signs.map(() => needsOthers));
  });
}
