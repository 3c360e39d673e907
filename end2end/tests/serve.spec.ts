// The server that scripts/start runs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { DIST } from "../server.ts";

test("the server sends the Brotli file only to a client that accepts it @everyday", async ({
  request,
}) => {
  const server = spawn("node", ["--import", "tsx", "serve.ts", DIST, "0", "/games/mancala/"], {
    cwd: `${import.meta.dirname}/../../scripts`,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [greeting] = await once(server.stdout, "data");
    const url = String(greeting).replace("Mancala is at", "").trim();
    for (const encoding of ["br", "identity"]) {
      const response = await request.get(url, { headers: { "accept-encoding": encoding } });
      expect(response.headers()["content-encoding"] ?? "identity").toBe(encoding);
      expect(await response.text()).toBe(readFileSync(`${DIST}/index.html`, "utf8"));
    }
  } finally {
    server.kill();
  }
});
