// The page's line to the worker that holds the engine.

import { signal } from "@preact/signals";
import { proxy, wrap } from "comlink";
import type { Listener } from "../worker/page";
import type { WorkerCalls } from "../worker/worker";
import type { Catalogue } from "../generated/types";
import { attempt, notify } from "./notices";
import { askToPersist } from "./persistence";
import { carried, onUnsaved } from "./unsaved";

const thread = new Worker(new URL("../worker/worker.ts", import.meta.url), { type: "module" });
thread.addEventListener("error", () => {
  notify({ text: "The game could not be loaded. Check the connection, and reload the page." });
});

/** Comlink's own type would split an answer that is a union into a promise for each part. */
type Remote = {
  [Name in keyof WorkerCalls]: (
    ...given: Parameters<WorkerCalls[Name]>
  ) => Promise<Awaited<ReturnType<WorkerCalls[Name]>>>;
};

export const worker: Remote = wrap<WorkerCalls>(thread);

/** What the forms offer. It is `null` until the engine has loaded. */
export const catalogue = signal<Catalogue | null>(null);

attempt(async () => {
  const listener: Listener = {
    warn: (text) => notify({ text }),
    onStored: askToPersist,
    onUnsaved,
  };
  // Both are sent before any screen's first call, so that it finds what was carried over.
  await Promise.all([worker.listen(proxy(listener)), worker.carryOn(carried)]);
  catalogue.value = await worker.catalogue();
});
