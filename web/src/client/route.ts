// Routes are the part of the address after the `#`, so any static host can serve every screen.

import { signal } from "@preact/signals";

export interface Route {
  path: string[];
  query: URLSearchParams;
}

/** How many of this page's screens lie behind this one in the history. */
let depth = -1;

function current(): Route {
  depth = typeof history.state === "number" ? history.state : depth + 1;
  history.replaceState(depth, "");
  const [path = "", ...query] = location.hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query.join("?")) };
}

export const route = signal(current());
addEventListener("hashchange", () => (route.value = current()));

export function go(address: string): void {
  location.hash = address;
}

/** Goes to a screen in place of this one, so that Back skips this one. */
export function goInstead(address: string): void {
  rewrite(address);
  route.value = current();
}

/** Changes the address and keeps the screen. */
export function rewrite(address: string): void {
  history.replaceState(depth, "", address);
}

/** Goes back, or to `otherwise` if the player came straight here. */
export function goBack(otherwise = "#/"): void {
  if (depth > 0) history.back();
  else goInstead(otherwise);
}
