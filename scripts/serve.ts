// Serves a build on this machine only: serve.ts FOLDER [PORT] [PATH]. Port 0 picks a free port.

import { type RequestListener, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";

import sirv from "sirv";

/** `folder` is called for each request, so a test can publish a new build under an open tab. */
export function host(folder: () => string, path = "/"): RequestListener {
  return (request, response) => {
    if (!request.url?.startsWith(path)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(path.length - 1);
    sirv(folder(), { dev: true, etag: true, brotli: true })(request, response);
  };
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const [folder = "../dist", port = "8080", path = "/"] = process.argv.slice(2);
  const server = createServer(host(() => folder, path));
  server
    .on("error", (error) => {
      console.error(`Cannot serve on port ${port} (${error.message}). Choose another with PORT=…`);
      process.exit(1);
    })
    .listen(Number(port), "127.0.0.1", () => {
      const { port } = server.address() as AddressInfo;
      console.log(`Mancala is at http://127.0.0.1:${String(port)}${path}`);
    });
}
