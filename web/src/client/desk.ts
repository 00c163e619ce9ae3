// The page's line to the worker that holds the engine.

import { signal } from "@preact/signals";
import { proxy, wrap } from "comlink";
import type { Listener } from "../desk/page";
import type { Desk } from "../desk/worker";
import type { Catalogue } from "../generated/types";
import { attempt, notify, warnOnce } from "./notices";
import { askToPersist } from "./persistence";
import { carried, onUnsaved } from "./unsaved";

const worker = new Worker(new URL("../desk/worker.ts", import.meta.url), { type: "module" });
worker.addEventListener("error", () => {
  notify({ text: "The game could not be loaded. Check the connection, and reload the page." });
});

/** Comlink's own type would split an answer that is a union into a promise for each part. */
type Remote = {
  [Name in keyof Desk]: (
    ...given: Parameters<Desk[Name]>
  ) => Promise<Awaited<ReturnType<Desk[Name]>>>;
};

export const desk: Remote = wrap<Desk>(worker);

/** What the forms offer. It is `null` until the engine has loaded. */
export const catalogue = signal<Catalogue | null>(null);

attempt(async () => {
  const listener: Listener = { warn: warnOnce, onStored: askToPersist, onUnsaved };
  // Both are sent before any screen's first call, so that it finds what was carried over.
  await Promise.all([desk.listen(proxy(listener)), desk.carryOn(carried)]);
  catalogue.value = await desk.catalogue();
});
