// Long work in a worker of its own, and the one table that is being solved.

import { signal } from "@preact/signals";
import { type Remote, proxy, transfer, wrap } from "comlink";
import { useEffect } from "preact/hooks";
import type { Missing } from "../generated/types";
import type { Solver } from "../solver";
import { worker } from "./worker";
import { messageOf } from "./notices";

interface Job<T> {
  /** It never settles once the job is stopped. */
  result: Promise<T>;
  stop: () => void;
}

export function startJob<T>(
  work: (solver: Remote<Solver>, progress: (done: number) => void) => Promise<T>,
  onProgress: (done: number) => void,
): Job<T> {
  const thread = new Worker(new URL("../solver.ts", import.meta.url), { type: "module" });
  let isStopped = false;
  const stop = () => {
    isStopped = true;
    thread.terminate();
  };
  const failure = new Promise<never>((_, reject) => {
    thread.onerror = () =>
      reject(new Error("The solver could not be loaded. Check the connection."));
  });
  const progress = proxy((done: number) => {
    if (!isStopped) onProgress(done);
  });
  return { result: Promise.race([work(wrap(thread), progress), failure]).finally(stop), stop };
}

export type Solving =
  | { key: string; state: "running"; done: number }
  | { key: string; state: "stopped"; fault?: string }
  | { key: string; state: "solved" };

/** The latest solve. It goes on when the screen changes, until another table is wanted. */
export const solving = signal<Solving | null>(null);
let job: Job<Uint8Array> | undefined;

export function solve(key: string): void {
  job?.stop();
  const started = (solving.value = { key, state: "running", done: 0 });
  const run = async () => {
    if (!(await worker.recallTable(key))) {
      if (solving.value !== started) return;
      job = startJob(
        (solver, progress) => solver.solve(key, progress),
        (done) => (solving.value = { key, state: "running", done }),
      );
      const table = await job.result;
      await worker.takeTable(key, transfer(table, [table.buffer]));
    }
    if (solving.value?.key === key) solving.value = { key, state: "solved" };
  };
  run().catch((error: unknown) => {
    solving.value = { key, state: "stopped", fault: messageOf(error) };
  });
}

export function stopSolving(key: string): void {
  job?.stop();
  solving.value = { key, state: "stopped" };
}

/** Solves a table that is needed or brief, and calls `onSolved` once the engine has it. */
export function useTable(
  missing: Missing | null | undefined,
  isNeeded: boolean,
  onSolved: () => void,
) {
  const key = missing?.key;
  const isHeld = isNeeded && !!missing?.caution;
  const isDue = missing?.caution === null && (isNeeded || missing.is_brief);
  useEffect(() => {
    if (key === undefined) return;
    const now = solving.peek();
    // If a solved table is wanted again, the engine has dropped it for later ones.
    if (isDue && (now?.key !== key || now.state === "solved")) solve(key);
    // One that waits for a tap may have been solved on an earlier visit.
    if (isHeld) void worker.recallTable(key).then((isFound) => isFound && onSolved());
    const before = solving.peek();
    return solving.subscribe((latest) => {
      if (latest !== before && latest?.key === key && latest.state === "solved") onSolved();
    });
  }, [key, isDue, isHeld, onSolved]);
}
