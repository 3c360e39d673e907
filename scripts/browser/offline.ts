// Registers the service worker, and offers updates to the player. It never forces an update.

/** The relative path from this page to the site's root, defined by the build. */
declare const SITE_ROOT: string;

/** Installation waits this long, so that it does not compete with the game for bandwidth. */
const DELAY_MS = 1000;
/** A failed installation is retried after this long. The wait doubles with each failure. */
const RETRY_MS = 3000;

/** Whether another build is published. Caches can serve the old page for minutes afterwards. */
export async function isPageStale(): Promise<boolean> {
  const buildId = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content ?? "";
  const response = await fetch(location.pathname, { cache: "reload" }).catch(() => undefined);
  const page = response?.ok ? await response.text() : "";
  return page.includes('name="build"') && !page.includes(buildId);
}

/** If no worker is `waiting`, the new build is already installed, and a reload starts it. */
function offerUpdate(waiting?: ServiceWorker): void {
  const notice = document.querySelector<HTMLElement>("#update");
  const [offer, otherTabs] = notice?.querySelectorAll("p") ?? [];
  const [update, later] = notice?.querySelectorAll("button") ?? [];
  if (!notice || !offer || !otherTabs || !update || !later) return;
  notice.hidden = false;
  later.onclick = () => {
    notice.hidden = true;
  };
  update.onclick = () => {
    if (!waiting) {
      location.reload();
      return;
    }
    navigator.serviceWorker.oncontrollerchange = () => {
      location.reload();
    };
    navigator.serviceWorker.onmessage = () => {
      [offer.hidden, otherTabs.hidden] = [true, false];
    };
    waiting.postMessage("take over");
  };
}

export async function offerUpdateIfStale(): Promise<void> {
  if (await isPageStale()) offerUpdate();
}

/** Installs the published build, unless it is already installed. Rejects if that fails. */
async function install(): Promise<void> {
  // The browser deletes the registration if the first installation fails, so always register.
  const registration = await navigator.serviceWorker.register(`${SITE_ROOT}service-worker.js`);
  const offerWaiting = (): void => {
    if (registration.waiting && navigator.serviceWorker.controller)
      offerUpdate(registration.waiting);
  };
  offerWaiting();
  if (!registration.installing) await registration.update();
  const worker = registration.installing;
  if (!worker) return;
  await new Promise((changed) => {
    worker.addEventListener("statechange", changed);
  });
  if (worker.state === "redundant") throw new Error("the build could not be installed");
  offerWaiting();
}

export function enableOfflineUse(): void {
  // Service workers need a secure context. Without one, the game still works online.
  if (!("serviceWorker" in navigator)) return;
  let timer = setTimeout(tryToInstall, DELAY_MS, RETRY_MS);
  function tryToInstall(retryAfter: number): void {
    install().catch(() => {
      clearTimeout(timer);
      timer = setTimeout(tryToInstall, retryAfter, 2 * retryAfter);
    });
  }
  // An installed app may be resumed for weeks without ever being loaded again.
  for (const event of ["visibilitychange", "pageshow", "online"]) {
    addEventListener(event, () => {
      if (!document.hidden) tryToInstall(RETRY_MS);
    });
  }
  navigator.serviceWorker.addEventListener("controllerchange", () => void offerUpdateIfStale());
}

/** Asks the service worker, once it is installed, to store Oware's engine too. */
export function keepOwareOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage("keep oware"));
}
