// Registers the service worker, and offers an update without ever forcing one.

/** Filled in by the build: the way from this page to the top of the site. */
declare const TOP: string;

/** Leaves the first moments of the connection to the game. */
const DELAY_MS = 1000;
/** An installation that fails is tried again after this long, and then ever less often. */
const RETRY_MS = 3000;

/** A host or the browser may keep the page for minutes after its build has been replaced. */
export async function isPageStale(): Promise<boolean> {
  const mark = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content ?? "";
  const response = await fetch(location.pathname, { cache: "reload" }).catch(() => undefined);
  const page = response?.ok ? await response.text() : "";
  return page.includes('name="build"') && !page.includes(mark);
}

/** With no worker `waiting`, the new build is already installed, and a reload starts it. */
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
    if (!waiting) location.reload();
    navigator.serviceWorker.oncontrollerchange = () => {
      location.reload();
    };
    navigator.serviceWorker.onmessage = () => {
      [offer.hidden, otherTabs.hidden] = [true, false];
    };
    waiting?.postMessage("take over");
  };
}

/** Installs whichever build is published, unless it is the one here. Rejects if that fails. */
async function install(): Promise<void> {
  // A first installation that fails takes its registration with it, so each try registers anew.
  const registration = await navigator.serviceWorker.register(`${TOP}service-worker.js`);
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

export function workOffline(): void {
  // Missing on a page that is not served securely. The game works all the same while online.
  if (!("serviceWorker" in navigator)) return;
  let timer = setTimeout(attempt, DELAY_MS, RETRY_MS);
  function attempt(retryAfter: number): void {
    install().catch(() => {
      clearTimeout(timer);
      timer = setTimeout(attempt, retryAfter, 2 * retryAfter);
    });
  }
  // An installed app may be resumed for weeks without ever being loaded again.
  for (const event of ["visibilitychange", "pageshow", "online"]) {
    addEventListener(event, () => {
      if (!document.hidden) attempt(RETRY_MS);
    });
  }
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    void isPageStale().then((isStale) => {
      if (isStale) offerUpdate();
    });
  });
}
