// Registers the service worker, and offers an update without ever forcing one.

/** Leaves the first moments of the connection to the game. */
const DELAY_MS = 1000;

function offerUpdate(waiting: ServiceWorker): void {
  const notice = document.querySelector<HTMLElement>("#update");
  const text = notice?.querySelector("p");
  const [update, later] = notice?.querySelectorAll("button") ?? [];
  if (!notice || !text || !update || !later) return;
  notice.hidden = false;
  later.onclick = () => {
    notice.hidden = true;
  };
  update.onclick = () => {
    navigator.serviceWorker.oncontrollerchange = () => {
      location.reload();
    };
    navigator.serviceWorker.onmessage = () => {
      text.textContent = "Close Mancala's other tabs first, so that no game in them is disturbed.";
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
  } catch {
    // Not served securely, or storage is denied. The game works all the same while online.
  }
}
