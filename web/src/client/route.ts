// Routes are the part of the address after the `#`, so any static host can serve every screen.
// While a dialog is open it has an entry of its own in the history, so that Back closes it.

import { signal } from "@preact/signals";

export interface Route {
  path: string[];
  query: URLSearchParams;
}

const DIALOG = "dialog";

/** How many of this page's screens lie behind this one in the history. */
let depth = -1;
/** What closes each open dialog, with the top one last. */
const dialogs: (() => void)[] = [];
/** Going back takes a while, so changes to the history wait for each other. */
let changes = Promise.resolve();
let onGoneBack: (() => void) | null = null;

function current(): Route {
  if (history.state !== DIALOG) {
    depth = typeof history.state === "number" ? history.state : depth + 1;
    history.replaceState(depth, "");
  }
  const [path = "", ...query] = location.hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query.join("?")) };
}

export const route = signal(current());
addEventListener("hashchange", () => (route.value = current()));

async function setDialogEntry(isWanted: boolean): Promise<void> {
  if (isWanted === (history.state === DIALOG)) return;
  if (isWanted) {
    history.pushState(DIALOG, "");
    return;
  }
  await new Promise<void>((resolve) => {
    onGoneBack = resolve;
    history.back();
  });
  depth = Number(history.state);
}

function followDialogs(): void {
  changes = changes.then(() => setDialogEntry(dialogs.length > 0));
}

followDialogs();
addEventListener("popstate", () => {
  const resolve = onGoneBack;
  onGoneBack = null;
  if (resolve) {
    resolve();
    return;
  }
  dialogs.at(-1)?.();
  // By then the dialog has closed, or the screen has changed.
  setTimeout(followDialogs);
});

/** Lets Back close a dialog, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  followDialogs();
  return () => {
    dialogs.splice(dialogs.indexOf(close), 1);
    followDialogs();
  };
}

function onScreenEntry(change: () => void): void {
  changes = changes.then(() => setDialogEntry(false)).then(change);
}

function show(): void {
  route.value = current();
}

export function go(address: string): void {
  onScreenEntry(() => {
    if (address === location.hash) return;
    history.pushState(null, "", address);
    show();
  });
}

/** Goes to a screen in place of this one, so that Back skips this one. */
export function goInstead(address: string): void {
  rewrite(address);
  onScreenEntry(show);
}

/** Changes the address and keeps the screen. */
export function rewrite(address: string): void {
  onScreenEntry(() => history.replaceState(depth, "", address));
}

/** Goes back, or to `otherwise` if the player came straight here. */
export function goBack(otherwise = "#/"): void {
  onScreenEntry(() => (depth > 0 ? history.back() : goInstead(otherwise)));
}
