// Keeps Oware's engine for offline use, but only once the player has played Oware.

declare const self: ServiceWorkerGlobalScope;
/** The engine's files, defined by the build. Their names have a hash. */
declare const OWARE_FILES: { url: string; integrity: string }[];

const CACHE = `mancala-oware-${self.registration.scope}`;
const requests = OWARE_FILES.map(({ url, integrity }) => new Request(url, { integrity }));
const isCurrent = ({ url }: Request): boolean => requests.some((it) => it.url === url);

export async function keepOware(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const request of requests) if (!(await cache.match(request))) await cache.add(request);
}

async function dropOldFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) if (!isCurrent(request)) await cache.delete(request);
}

async function ifKept(action: () => Promise<void>): Promise<void> {
  if (await caches.has(CACHE)) await action();
}

self.addEventListener("install", (event) => {
  event.waitUntil(ifKept(keepOware));
});
self.addEventListener("activate", (event) => {
  event.waitUntil(ifKept(dropOldFiles));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!isCurrent(request)) return;
  event.respondWith(
    caches.match(request.url, { cacheName: CACHE }).then((cached) => cached ?? fetch(request)),
  );
});
