// Keeps one whole build for use offline. A newer build waits until no tab runs the old one.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const FILES: { url: string; revision: string | null; integrity: string }[];

async function takeOverIfAlone(asker: ExtendableMessageEvent["source"]): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(self.registration.scope)).length <= 1) {
    await self.skipWaiting();
  } else {
    asker?.postMessage("other tabs are open");
  }
}

setCacheNameDetails({ prefix: "mancala" });
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();
self.addEventListener("message", (event) => {
  event.waitUntil(takeOverIfAlone(event.source));
});
