// The service worker, which keeps the page for use offline, and the way to a new version of it.

import { notify } from "./notices";

const MS_BETWEEN_CHECKS = 60 * 60 * 1000;

function follow(registration: ServiceWorkerRegistration): void {
  const offer = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    // Once it is in charge, the old version's files are gone, so every tab must reload.
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    const run = () => waiting.postMessage({ type: "SKIP_WAITING" });
    notify({ text: "A new version is ready.", action: { label: "Reload", run } });
  };
  const watch = () => {
    const { installing } = registration;
    installing?.addEventListener("statechange", () => installing.state === "installed" && offer());
  };
  offer();
  watch();
  registration.addEventListener("updatefound", watch);

  // This fails offline, and the next check makes up for it.
  const check = () => document.hidden || registration.update().catch(() => undefined);
  setInterval(() => void check(), MS_BETWEEN_CHECKS);
  document.addEventListener("visibilitychange", () => void check());
}

export function watchUpdates(): void {
  const register = async () => follow(await navigator.serviceWorker.register("./sw.js"));
  // Where the browser refuses it, the page still works online.
  addEventListener("load", () => void register().catch(() => undefined));
}
