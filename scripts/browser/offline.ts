// Registers the service worker, and offers an update without ever forcing one.

/** Leaves the first moments of the connection to the game. */
const DELAY_MS = 1000;

function offerUpdate(waiting: ServiceWorker): void {
  const notice = document.querySelector<HTMLElement>("#update");
  const [offer, otherTabs] = notice?.querySelectorAll("p") ?? [];
  const [update, later] = notice?.querySelectorAll("button") ?? [];
  if (!notice || !offer || !otherTabs || !update || !later) return;
  notice.hidden = false;
  later.onclick = () => {
    notice.hidden = true;
  };
  update.onclick = () => {
    navigator.serviceWorker.oncontrollerchange = () => {
      location.reload();
    };
    navigator.serviceWorker.onmessage = () => {
      [offer.hidden, otherTabs.hidden] = [true, false];
    };
    waiting.postMessage("take over");
  };
}

export async function workOffline(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const check = (): void => {
      if (registration.waiting && navigator.serviceWorker.controller)
        offerUpdate(registration.waiting);
    };
    const watch = (): void => registration.installing?.addEventListener("statechange", check);
    registration.addEventListener("updatefound", watch);
    watch();
    check();
    // An installed app may be resumed for weeks without ever being loaded again.
    const lookAgain = (): void => {
      if (!document.hidden) registration.update().then(check, check);
    };
    addEventListener("visibilitychange", lookAgain);
    addEventListener("pageshow", lookAgain);
  } catch {
    // Not served securely, or storage is denied. The game works all the same while online.
  }
}
