// The service worker. It caches one complete build for offline use. A newer build waits until no
// tab is running the old one.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

import { keepOware } from "./oware.ts";

declare const self: ServiceWorkerGlobalScope;
/** The files to cache, defined by the build. */
declare const FILES: { url: string; revision: string | null; integrity?: string }[];
/** A string that appears in this build's HTML pages, and in no other build's. */
declare const BUILD_ID: string;

async function takeOverIfAlone(sender: ExtendableMessageEvent["source"]): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(self.registration.scope)).length <= 1) {
    await self.skipWaiting();
  } else {
    sender?.postMessage("other tabs are open");
  }
}

/** Some hosts edit HTML, so a page is checked by its build id instead of an integrity hash. */
async function rejectPageFromAnotherBuild(fetched: {
  request: Request;
  response: Response;
}): Promise<Response> {
  const { request, response } = fetched;
  if (request.url.includes("/index.html") && !(await response.clone().text()).includes(BUILD_ID))
    throw new Error("index.html belongs to another build");
  return response;
}

/** A file with no hash in its name may be stale in the host's cache, so add the id to its URL. */
function bypassStaleCaches({ request }: { request: Request }): Promise<Request> {
  if (request.integrity !== "") return Promise.resolve(request);
  const url = new URL(request.url);
  url.searchParams.set("build", BUILD_ID);
  return Promise.resolve(new Request(url, { cache: "reload" }));
}

setCacheNameDetails({ prefix: "mancala" });
addPlugins([{ requestWillFetch: bypassStaleCaches, fetchDidSucceed: rejectPageFromAnotherBuild }]);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();
self.addEventListener("message", (event) => {
  event.waitUntil(event.data === "keep oware" ? keepOware() : takeOverIfAlone(event.source));
});
