// Local web servers for the tests and the benchmark. Each takes a free port, so that several can
// run at once.

import { once } from "node:events";
import { type Server, type ServerResponse, createServer } from "node:http";
import type { AddressInfo } from "node:net";

import { host } from "../scripts/serve.ts";

export const DIST = `${import.meta.dirname}/../dist`;
/** Many static hosts serve a site from a sub-path, which breaks any absolute address. */
const SUB_PATH = "/games/mancala/";

/** A running server, and the address of the game on it. */
export interface Site {
  url: string;
  stop: () => void;
}

/** Answers the request for `file` itself and returns true, or returns false to have it served. */
export type Interceptor = (file: string, response: ServerResponse) => boolean;

/** How a server differs from a plain host of dist/. */
export interface SiteOptions {
  folder?: () => string;
  intercept?: Interceptor;
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** Finds a port for a program that cannot choose its own and report it. */
export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

export async function serve({ folder = () => DIST, intercept }: SiteOptions = {}): Promise<Site> {
  const serveFile = host(folder, SUB_PATH);
  const server = createServer((request, response) => {
    const file = request.url?.replace(SUB_PATH, "").split("?")[0] ?? "";
    if (!intercept?.(file, response)) serveFile(request, response);
  });
  const stop = (): void => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${await listen(server)}${SUB_PATH}`, stop };
}

/** Matches both addresses of the English game page. */
export const GAME_PAGE = /^(index\.html)?$/;

/** Answers every request for a file that matches `files` with `html`. */
export function answerWith(files: RegExp, html: string): Interceptor {
  return (file, response) =>
    files.test(file) && !!response.writeHead(200, { "content-type": "text/html" }).end(html);
}

/** What the splitter's loader logs when a download fails. */
export const FAILED_CHUNK = /^Error: chunk-\S+ did not load/;

/** A host that has lost the app's chunks, until `restore` is called. */
export function withoutChunks(): { intercept: Interceptor; restore: () => void } {
  let areLost = true;
  return {
    intercept: (file, response) =>
      areLost && /^chunk-.*wasm$/.test(file) && !!response.writeHead(404).end(),
    restore: () => (areLost = false),
  };
}
