// Keeping the browser from clearing what is stored, as Safari does after a week without a visit.

import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt: () => Promise<unknown>;
}

/** Browsers give it only to pages that came over HTTPS. */
const storage = navigator.storage as StorageManager | undefined;

/** Whether the browser has agreed to keep the page's storage. */
export const isPersistent = signal(false);
/** The browser's own offer to install the page, where it makes one. */
export const installPrompt = signal<InstallPrompt | null>(null);
export const isInstalled = matchMedia("(display-mode: standalone)").matches;

let hasAsked = false;

function note(answer: Promise<boolean> | undefined): void {
  answer?.then(
    (isGranted) => (isPersistent.value ||= isGranted),
    () => undefined,
  );
}

/** Firefox puts the question to the player, so it is asked once, when there is something to keep. */
export function askToPersist(): void {
  if (!hasAsked) note(storage?.persist());
  hasAsked = true;
}

note(storage?.persisted());
addEventListener("beforeinstallprompt", (event) => (installPrompt.value = event as InstallPrompt));
addEventListener("appinstalled", () => note(storage?.persist()));
