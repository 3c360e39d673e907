// Keeps one whole build for use offline. A newer build waits until no tab runs the old one.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const FILES: { url: string; revision: string | null; integrity?: string }[];
/** In this build's index.html, and in no other's. */
declare const MARK: string;

async function takeOverIfAlone(asker: ExtendableMessageEvent["source"]): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(self.registration.scope)).length <= 1) {
    await self.skipWaiting();
  } else {
    asker?.postMessage("other tabs are open");
  }
}

/** Hosts edit HTML, so it cannot be held to a hash like the other files. */
async function refuseAnotherBuildsPage(fetched: {
  request: Request;
  response: Response;
}): Promise<Response> {
  const { request, response } = fetched;
  if (request.url.includes("/index.html") && !(await response.clone().text()).includes(MARK))
    throw new Error("index.html is of another build");
  return response;
}

/** A file that keeps its name from build to build may be stale in the host's cache. */
function askForThisBuild({ request }: { request: Request }): Promise<Request> {
  if (request.integrity !== "") return Promise.resolve(request);
  const url = new URL(request.url);
  url.searchParams.set("build", MARK);
  return Promise.resolve(new Request(url, { cache: "reload" }));
}

setCacheNameDetails({ prefix: "mancala" });
addPlugins([{ requestWillFetch: askForThisBuild, fetchDidSucceed: refuseAnotherBuildsPage }]);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();
self.addEventListener("message", (event) => {
  event.waitUntil(takeOverIfAlone(event.source));
});
