// Runs ntfy behind nginx on this machine, with the settings in docs/relay.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";

import { expect } from "@playwright/test";

import { freePort } from "../server.ts";

const SETTINGS = `${import.meta.dirname}/../../docs/relay`;

/** A running relay. Its certificate is its own, and is valid for 127.0.0.1. */
export interface HostedRelay {
  url: string;
  certificate: string;
  /** The most memory that ntfy has used so far, in bytes. */
  peakMemory: () => number;
  cacheBytes: () => number;
  stop: () => Promise<void>;
}

function makeCertificate(folder: string): string {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=relay";
  const output = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", `${request} ${output}`.split(" "), { cwd: folder, stdio: "ignore" });
  return readFileSync(`${folder}/fullchain.pem`, "utf8");
}

async function waitForPort(port: number): Promise<void> {
  await expect(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  }).toPass({ timeout: 30_000 });
}

async function terminate(server: ChildProcess): Promise<void> {
  if (server.kill()) await once(server, "exit");
}

/** Starts both servers. Only the ports and the folders differ from the published settings. */
export async function hostRelay(): Promise<HostedRelay> {
  const folder = mkdtempSync(`${tmpdir()}/relay-`);
  chmodSync(folder, 0o755);
  const [ntfyPort, nginxPort] = [await freePort(), await freePort()];
  const localCopy = (file: string) => {
    const settings = readFileSync(`${SETTINGS}/${file}`, "utf8")
      .replaceAll(":2586", `:${ntfyPort}`)
      .replaceAll("listen 443", `listen 127.0.0.1:${nginxPort}`)
      .replaceAll(/\/var\/cache\/ntfy|\/etc\/ssl\/relay/g, folder);
    writeFileSync(`${folder}/${file}`, settings);
    return `${folder}/${file}`;
  };
  const certificate = makeCertificate(folder);
  const ntfyFlags = ["serve", "--log-level", "warn", "--config", localCopy("ntfy.yml")];
  const ntfy = spawn(process.env.NTFY ?? "ntfy", ntfyFlags, { stdio: "inherit" });
  const inForeground = ["-e", "stderr", "-g", `daemon off; pid ${folder}/nginx.pid;`];
  const nginx = spawn("nginx", [...inForeground, "-c", localCopy("nginx.conf")], {
    stdio: "inherit",
  });
  await Promise.all([waitForPort(ntfyPort), waitForPort(nginxPort)]);
  return {
    url: `https://127.0.0.1:${nginxPort}`,
    certificate,
    peakMemory: () => {
      const status = readFileSync(`/proc/${ntfy.pid}/status`, "utf8");
      return Number(/VmHWM:\s*(\d+) kB/.exec(status)?.[1]) * 1024;
    },
    cacheBytes: () => statSync(`${folder}/cache.db`).size,
    stop: async () => {
      await terminate(nginx);
      await terminate(ntfy);
      rmSync(folder, { recursive: true });
    },
  };
}
